/* Greedy fusion of the outer loops of components.  */

#ifndef POLYOPT_SCHEDULE_FUSE_H
#define POLYOPT_SCHEDULE_FUSE_H

#include "schedule/tree.h"

/* Components that run together: by PLAN, or in the loop ROW, or in none.  */
struct group
{
  statement_set members;
  const struct plan *plan;
  bool has_row;
  struct row row;
};

/* Merge those of the N GROUPS of NEST that have a row and gain by sharing it.
   GROUPS must be in a legal order, and stay so.  Return how many are left.

   If FOR_THREADS, keep parallel the loops that would gain more by that.  */
int fuse_groups (const struct nest *nest, struct group *groups, int n,
                 bool for_threads);

#endif
