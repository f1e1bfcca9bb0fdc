/* What the parts of the final check share.  */

#ifndef POLYOPT_SCHEDULE_CHECKER_H
#define POLYOPT_SCHEDULE_CHECKER_H

#include "schedule/schedule.h"

struct checker
{
  struct schedule *schedule;
  struct scop *scop;
  struct job *job;
  bool is_legal;
};

/* What reaches a node.  */
struct flow
{
  isl_union_set *instances;
  isl_union_map *dependences;
  bool in_parallel;
  bool is_widened; /* A loop around it has lanes or copies.  */

  /* The launch above, if any, and the host's loops around that.  */
  const struct launch *launch;
  isl_multi_union_pw_aff *on_host;
};

static inline void
require (struct checker *c, isl_bool holds)
{
  c->is_legal &= holds == isl_bool_true;
}

/* Return those of PAIRS that go from an instance in FROM to one in TO.  */
static inline isl_union_map *
between (struct checker *c, isl_union_map *pairs, isl_union_set *from,
         isl_union_set *to)
{
  pairs = isl_union_map_intersect_domain (isl_union_map_copy (pairs),
                                          isl_union_set_copy (from));
  return own_union_map (
      c->job, isl_union_map_intersect_range (pairs, isl_union_set_copy (to)));
}

/* Return those of PAIRS that COMPARE keeps, given the values of F.  */
static inline isl_union_map *
compared (struct checker *c, isl_union_map *pairs,
          isl_union_map *(*compare) (isl_union_map *,
                                     isl_multi_union_pw_aff *),
          __isl_keep isl_multi_union_pw_aff *f)
{
  return own_union_map (c->job, compare (isl_union_map_copy (pairs),
                                         isl_multi_union_pw_aff_copy (f)));
}

/* Check child number I of NODE.  Return whether it has a loop.  */
bool check_child (struct checker *c, __isl_keep isl_schedule_node *node, int i,
                  struct flow flow);

/* Check LAUNCH, which NODE marks, and all within it.  */
void check_launch (struct checker *c, __isl_keep isl_schedule_node *node,
                   const struct launch *launch, struct flow flow);

/* Check what MARK, at NODE, asks of a loop in or around a launch.  */
void check_device_loop (struct checker *c, __isl_keep isl_schedule_node *node,
                        const struct mark *mark, struct flow flow);

#endif
