/* From left-looking recurrences to right-looking ones.

   Where each result gathers from earlier ones in an inner loop, as in a table
   of intervals, that loop may go outside.  A result is then handed to all the
   later ones as soon as it is final, and those can be lanes.  This file only
   frees the loops to move: choose_loops orders them.  */

#include "schedule/strategies.h"
#include "schedule/summary.h"

bool
gathers_results (const struct nest *nest, int i)
{
  int dim = nest_statement (nest, i)->depth - 1;
  FOR_EACH (read, nest_statement (nest, i)->accesses)
    if (!read->is_write && array_is_in_memory (read->array)
        && (access_dims (read) >> dim & 1))
      FOR_EACH (write, read->array->accesses)
        if (write->is_write && (nest->members & BIT (write->stmt->id))
            && !(access_dims (write) >> dim & 1))
          return true;
  return false;
}

/* Return the first or the LAST iteration of the innermost loop of INNER, for
   each instance of STMT, which is beside that loop.  Return null if that has
   several cases.  */
static isl_aff *
end_of_loop (struct job *job, const struct statement *stmt,
             const struct statement *inner, bool last)
{
  isl_map *runs = isl_map_intersect_range (
      same_iteration (stmt, inner, stmt->depth), isl_set_copy (inner->domain));
  isl_pw_aff *end
      = (last ? isl_map_dim_max : isl_map_dim_min) (runs, stmt->depth);
  end = isl_pw_aff_gist (end, isl_pw_aff_domain (isl_pw_aff_copy (end)));
  return isl_pw_aff_isa_aff (own_pw_aff (job, end)) == isl_bool_true
             ? own_aff (job, isl_pw_aff_as_aff (isl_pw_aff_copy (end)))
             : NULL;
}

/* If statement J of NEST follows the loop along AXIS of statement I, make it
   one more iteration of that.  Return whether it has become one.  */
static bool
sink_into_loop (struct nest *nest, int j, int i, const struct axis *axis)
{
  const struct statement *stmt = nest_statement (nest, j),
                         *inner = nest_statement (nest, i);
  struct loop loop;
  if (stmt->depth != axis->dim || common_depth (stmt, inner) != stmt->depth
      || stmt->position < inner->position
      || nest_loop (nest_subset (nest, BIT (j)), axis->label, &loop))
    return false;
  isl_aff *first = end_of_loop (nest->job, stmt, inner, false),
          *last = end_of_loop (nest->job, stmt, inner, true);
  FOR_EACH_BIT (d, first && last ? nest->member[j]->free_dims : 0)
    if (isl_aff_involves_dims (last, isl_dim_in, d, 1) == isl_bool_true
        && isl_aff_involves_dims (first, isl_dim_in, d, 1) == isl_bool_false)
      {
        struct member *member = nest_edit_member (nest, j);
        member->axis[member->n_axes++] = (struct axis){
          axis->label, d,
          own_aff (nest->job, isl_aff_add_constant_si (isl_aff_copy (last), 1))
        };
        return true;
      }
  return false;
}

/* Reverse the loop of NEST with LABEL, if only that lets it come first.
   Return whether it has been.  */
static bool
reverse_loop (struct nest *nest, int label)
{
  struct loop loop;
  if (!nest_loop (nest, label, &loop) || loop_keeps_order (nest, &loop))
    return false;
  FOR_EACH_BIT (i, nest->members)
    loop.of[i].position = own_aff (
        nest->job, isl_aff_neg (isl_aff_copy (loop.of[i].position)));
  if (!loop_keeps_order (nest, &loop))
    return false;
  FOR_EACH_BIT (i, nest->members)
    {
      struct member *member = nest_edit_member (nest, i);
      for (int k = 0; k < member->n_axes; k++)
        if (member->axis[k].label == label)
          member->axis[k] = loop.of[i];
    }
  return true;
}

const struct plan *
plan_right_looking (const struct nest *nest)
{
  int i = nest_hottest (nest), dim = nest_statement (nest, i)->depth - 1;
  const struct member *member = nest->member[i];
  if (nest->tried || !(nest->schedule->hot & BIT (i))
      || nest_depth (nest, i) < 2)
    return NULL;
  const struct axis *gathering = &member->axis[member->n_axes - 1];
  if (gathering->dim != dim || !gathers_results (nest, i))
    return NULL;

  struct nest *freed = nest_subset (nest, nest->members);
  bool has_changed = false;
  for (const struct axis *axis = member->axis; axis < gathering; axis++)
    has_changed |= reverse_loop (freed, axis->label);
  FOR_EACH_BIT (j, nest->members)
    has_changed |= sink_into_loop (freed, j, i, gathering);
  if (!has_changed)
    return NULL;

  freed->choice = NULL;
  freed->choice = choose_loops (freed, NULL);
  const struct choice *rival = choose_loops (nest, NULL);
  if (!freed->choice || !rival || freed->choice->cost >= rival->cost
      || freed->choice->label[freed->choice->n - 1] == gathering->label)
    return NULL;
  plan_vec plans = { 0 };
  plan_anyhow (&plans, freed);
  return plans.at[0];
}
