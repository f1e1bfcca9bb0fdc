/* Growing a schedule tree from its root.

   A function that schedules a nest takes a leaf, and returns any node of the
   subtree that has replaced it.  */

#ifndef POLYOPT_SCHEDULE_TREE_H
#define POLYOPT_SCHEDULE_TREE_H

#include "schedule/nest.h"

/* Insert a new mark of KIND at *LEAF, which becomes the leaf below it.  */
struct mark *insert_mark (isl_schedule_node **leaf, struct job *job,
                          enum mark_kind kind, const char *name);

/* Insert at *LEAF a marked loop over LOOP for NEST, or over tiles of SIZE of
   its iterations.  *LEAF becomes the leaf inside.  */
struct mark *insert_loop (isl_schedule_node **leaf, const struct nest *nest,
                          const struct loop *loop);
struct mark *insert_tiles (isl_schedule_node **leaf, const struct nest *nest,
                           const struct loop *loop, int size);

/* Return LOOP shifted so that, if it can be, its first tile of SIZE is full.
 */
struct loop loop_from_start (const struct nest *nest, const struct loop *loop,
                             int size);

/* One way to schedule NEST.  Each strategy extends this with what it found
   out when it chose to apply.  */
struct plan
{
  const struct nest *nest;
  __isl_give isl_schedule_node *(*apply) (__isl_take isl_schedule_node *leaf,
                                          const struct plan *plan);
};

typedef VEC (const struct plan *) plan_vec;

#define NEW_PLAN(type, for_nest, function)                                    \
  ((type *)new_plan (sizeof (type), for_nest, function))
struct plan *new_plan (size_t size, const struct nest *nest,
                       isl_schedule_node *(*apply) (isl_schedule_node *,
                                                    const struct plan *));

/* Apply PLANS one after the other.  */
__isl_give isl_schedule_node *apply_plans (__isl_take isl_schedule_node *leaf,
                                           const plan_vec *plans);

/* Return a plan for NEST that applies PARTS.  */
const struct plan *plan_sequence (const struct nest *nest, plan_vec parts);

/* Schedule NEST in the best way known.  */
__isl_give isl_schedule_node *
schedule_nest (__isl_take isl_schedule_node *leaf, const struct nest *nest);

/* Add to PLANS one that calls schedule_nest, unless NEST is empty.  */
void plan_anyhow (plan_vec *plans, const struct nest *nest);

/* Run the statements of NEST, which has no loops left, in order.  */
__isl_give isl_schedule_node *
schedule_statements (__isl_take isl_schedule_node *leaf,
                     const struct nest *nest);
const struct plan *plan_statements (const struct nest *nest);

/* Return the first of the statements LEFT in the text, and those that follow
   it in the same outer loop of NEST, or in none.  */
statement_set first_in_source (const struct nest *nest, statement_set left);

/* Give NEST the loops and the order that it has in the source.  */
__isl_give isl_schedule_node *
schedule_as_source (__isl_take isl_schedule_node *leaf,
                    const struct nest *nest);

#endif
