/* Greedy fusion of the outer loops of components.  */

#ifndef POLYOPT_SCHEDULE_FUSE_H
#define POLYOPT_SCHEDULE_FUSE_H

#include "schedule/order.h"
#include "schedule/tree.h"

struct turn
{
  statement_set members;
  bool is_wide; /* It runs several iterations at once.  */
};

/* Components that run together: by PLAN, or in LOOP, or in none.  */
struct group
{
  statement_set members;
  const struct plan *plan;
  bool has_loop;
  struct loop loop;

  /* The best way found to run its hottest component, or null.  It is for all
     the members unless the group IS_FUSED.  */
  const struct choice *choice;
  bool is_fused;

  /* If there are any TURNS, each of those runs a STRIP of iterations in its
     own way, and the next finds the data in a cache.  */
  VEC (struct turn) turns;
  int strip;
};

/* Return a plan for GROUP, which is all of NEST and has turns.  */
const struct plan *plan_strips (const struct nest *nest,
                                const struct group *group);

/* Merge those of the N GROUPS of NEST that have a loop and gain by sharing it.
   GROUPS must be in a legal order, and stay so.  Return how many are left.

   If FOR_THREADS, keep parallel the loops that would gain more by that.  */
int fuse_groups (const struct nest *nest, struct group *groups, int n,
                 bool for_threads);

#endif
