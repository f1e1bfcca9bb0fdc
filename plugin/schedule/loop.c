/* Plain loops: interchange by stride, and unrolling.  */

#include "schedule/cost.h"
#include "schedule/strategies.h"

enum
{
  /* An innermost loop is unrolled fully if that makes this many accesses.  */
  MAX_UNROLLED_ACCESSES = 32,

  /* A scalar loop with no more accesses than this is unrolled in part.  */
  SMALL_BODY_ACCESSES = 4,
  PARTIAL_UNROLL = 2
};

bool
choose_outer_row (const struct nest *nest, struct row *row)
{
  int hottest = nest_hottest (nest), best_cost = -1;
  const struct member *member = nest->member[hottest];
  for (int k = 0; k < member->n_axes; k++)
    {
      struct row candidate;
      int dim = member->axis[k].dim;
      if (!nest_row (nest, member->axis[k].label, &candidate))
        continue;

      /* A loop that has one iteration here is the last resort.  */
      int cost = dim < 0 || !(member->free_dims >> dim & 1) ? 0
                 : member->n_axes == 1                      ? 1
                                       : 1 + inner_cost (nest, &candidate);
      if (cost > best_cost && row_is_legal (nest, &candidate))
        {
          *row = candidate;
          best_cost = cost;
        }
    }
  return best_cost >= 0;
}

/* Return how many copies of its body the innermost loop ROW should have.  */
static int
unroll_factor (const struct nest *nest, const struct row *row)
{
  int64_t accesses = 0, trips = 0;
  bool suits = row_is_parallel (nest, row);
  FOR_EACH_BIT (i, nest->members)
    {
      int dim = row->of[i].dim;
      int64_t own = dim < 0 ? 1 : max_trips (nest, i, dim);
      trips = own > trips ? own : trips;
      accesses += nest_statement (nest, i)->accesses.n;
      suits &= dim >= 0 && suits_vectors (nest, i, dim);
    }
  if (trips <= MAX_UNROLLED_ACCESSES / accesses && !suits)
    return (int)trips;
  return !suits && accesses <= SMALL_BODY_ACCESSES ? PARTIAL_UNROLL : 0;
}

struct loop_plan
{
  struct plan plan;
  struct row row;
};

static __isl_give isl_schedule_node *
apply_loop (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct nest *nest = plan->nest;
  const struct row *row = &((const struct loop_plan *)plan)->row;
  const struct nest *inside = nest_inside (nest, row);
  struct mark *mark = insert_loop (&leaf, nest, row);
  if (nest_depth (inside, nest_hottest (inside)) > 0)
    return schedule_nest (leaf, inside);
  assess_inner_loop (nest, row);
  mark->unroll = unroll_factor (nest, row);
  return schedule_statements (leaf, inside);
}

const struct plan *
plan_loop (const struct nest *nest, const struct row *row)
{
  struct loop_plan *plan = NEW_PLAN (struct loop_plan, nest, apply_loop);
  plan->row = *row;
  return &plan->plan;
}
