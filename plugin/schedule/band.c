/* Permutable bands, from isl's scheduler.

   It finds the skews, shifts and alignments that let an imperfect nest be
   tiled.  The order of the loops and the tiles are then ours to choose.  */

#include "schedule/components.h"
#include "schedule/strategies.h"

#include <isl/constraint.h>
#include <isl/options.h>

enum
{
  MAX_COEFFICIENT = 4,

  /* The scheduler's time grows steeply with the number of statements.  */
  MAX_BAND_STATEMENTS = 12,
  MAX_BAND_DEPTH = 4,

  /* It also eliminates a variable for each constraint of a dependence beyond
     its dimensions.  That takes time far out of proportion to the operations
     that isl counts.  */
  MAX_SPARE_CONSTRAINTS = 5,

  /* Beyond this it is adding cuts to an integer program, each of which makes
     the next operation slower.  */
  MAX_SCHEDULER_OPERATIONS = 12000
};

static bool
has_few_constraints (__isl_take isl_basic_set *set)
{
  int count = isl_basic_set_n_constraint (set);
  set = isl_basic_set_drop_unused_params (set);
  int spare = count - isl_basic_set_dim (set, isl_dim_all);
  isl_basic_set_free (set);
  return spare <= MAX_SPARE_CONSTRAINTS;
}

/* Within one statement the scheduler works on the distances, which may have
   more constraints than PAIRS.  */
static bool
is_simple (__isl_keep isl_basic_map *pairs)
{
  isl_space *space = isl_basic_map_get_space (pairs);
  bool is_within
      = isl_space_tuple_is_equal (space, isl_dim_in, space, isl_dim_out)
        == isl_bool_true;
  isl_space_free (space);
  return has_few_constraints (isl_basic_map_wrap (isl_basic_map_copy (pairs)))
         && (!is_within
             || has_few_constraints (isl_basic_set_remove_divs (
                 isl_basic_map_deltas (isl_basic_map_copy (pairs)))));
}

/* Return PAIRS without the bounds on its source alone, or on its sink.  */
static __isl_give isl_basic_map *
without_bounds (__isl_take isl_basic_map *pairs)
{
  isl_basic_map *hull = isl_basic_map_affine_hull (isl_basic_map_copy (pairs));
  pairs = isl_basic_map_drop_constraints_not_involving_dims (
      pairs, isl_dim_in, 0, isl_basic_map_dim (hull, isl_dim_in));
  pairs = isl_basic_map_drop_constraints_not_involving_dims (
      pairs, isl_dim_out, 0, isl_basic_map_dim (hull, isl_dim_out));
  return isl_basic_map_intersect (pairs, hull);
}

/* Add PAIRS, or a simple superset, to the union at DATA.  Make that null if
   there is none.  */
static isl_stat
add_simply (__isl_take isl_basic_map *pairs, void *data)
{
  isl_union_map **all = data;
  pairs
      = isl_basic_map_remove_redundancies (isl_basic_map_remove_divs (pairs));
  if (!is_simple (pairs))
    pairs = without_bounds (pairs);
  if (!is_simple (pairs))
    *all = isl_union_map_free (*all);
  *all = isl_union_map_add_map (*all, isl_map_from_basic_map (pairs));
  return isl_stat_ok;
}

/* Return a superset of the dependences of NEST that the scheduler can manage,
   or null.  */
static __isl_give isl_union_map *
simple_dependences (const struct nest *nest)
{
  isl_union_map *all = isl_union_map_empty_ctx (nest->job->ctx);
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (all && nest_dependence (nest, i, j))
        isl_map_foreach_basic_map (nest_dependence (nest, i, j), add_simply,
                                   &all);
  return all;
}

static __isl_give isl_schedule *
run_scheduler (const struct nest *nest, __isl_take isl_union_map *validity)
{
  isl_ctx *ctx = nest->job->ctx;
  isl_union_set *domain = isl_union_set_empty_ctx (ctx);
  FOR_EACH_BIT (i, nest->members)
    domain = isl_union_set_add_set (domain,
                                    isl_set_copy (nest->member[i]->domain));

  isl_options_set_schedule_max_coefficient (ctx, MAX_COEFFICIENT);
  isl_options_set_schedule_whole_component (ctx, 1);
  isl_options_set_schedule_treat_coalescing (ctx, 0);
  isl_schedule_constraints *constraints
      = isl_schedule_constraints_on_domain (domain);
  constraints = isl_schedule_constraints_set_validity (constraints, validity);

  /* A superset of the dependences may have a cycle, which is no fault.  */
  job_ration (nest->job, MAX_SCHEDULER_OPERATIONS);
  isl_schedule *schedule
      = isl_schedule_constraints_compute_schedule (constraints);
  job_end_ration (nest->job);
  return schedule;
}

/* Return the counter that F fixes once those not in FREE_DIMS are fixed.  If
   it has none, return the one that it follows, or else -1.  */
static int
new_dim (__isl_keep isl_aff *f, int depth, unsigned free_dims)
{
  int dim = -1;
  for (int d = 0; d < depth; d++)
    if (isl_aff_involves_dims (f, isl_dim_in, d, 1) == isl_bool_true
        && (dim < 0 || (free_dims >> d & 1) || !(free_dims >> dim & 1)))
      dim = d;
  return dim;
}

/* Add to NEST's members the axis MEMBER of a band.  UNSEEN has, for each, the
   free counters that no earlier axis fixes.  */
static bool
add_axis (struct nest *nest, __isl_keep isl_union_pw_aff *member,
          unsigned *unseen)
{
  struct job *job = nest->job;
  int label = ir_new_var (job->ir, VAR_LOCAL, INDEX_TYPE, "band")->var->id;
  struct loop loop;
  bool is_needed = false;
  FOR_EACH_BIT (i, nest->members)
    {
      const struct statement *stmt = nest_statement (nest, i);
      isl_space *space = isl_space_add_dims (
          isl_space_from_domain (isl_set_get_space (stmt->domain)),
          isl_dim_out, 1);
      isl_pw_aff *f
          = own_pw_aff (job, isl_union_pw_aff_extract_pw_aff (member, space));
      if (isl_pw_aff_isa_aff (f) != isl_bool_true)
        return false;
      isl_aff *position
          = own_aff (job, isl_pw_aff_as_aff (isl_pw_aff_copy (f)));
      int dim = new_dim (position, stmt->depth, unseen[i]);
      loop.of[i] = (struct axis){ label, dim, position };
      is_needed |= dim >= 0 && (nest->member[i]->free_dims >> dim & 1);
    }
  FOR_EACH_BIT (i, is_needed ? nest->members : 0)
    {
      struct member *edited = nest_edit_member (nest, i);
      edited->axis[edited->n_axes++] = loop.of[i];
      if (loop.of[i].dim >= 0)
        unseen[i] &= ~(1u << loop.of[i].dim);
    }
  return true;
}

/* Whether the members of BAND have an order that holds wherever all its axes
   are fixed.  The scheduler may leave that to further loops instead.  */
static bool
orders_members (const struct nest *band)
{
  int i = first_of (band->members);
  struct loop loop;
  while (!is_single (band->members) && band->member[i]->n_axes > 0
         && nest_loop (band, band->member[i]->axis[0].label, &loop))
    band = nest_inside (band, &loop);
  return find_components (band, NULL).n
         == __builtin_popcountll (band->members);
}

struct nest *
find_permutable_band (const struct nest *nest)
{
  if (__builtin_popcountll (nest->members) > MAX_BAND_STATEMENTS
      || nest_statement (nest, nest_hottest (nest))->depth > MAX_BAND_DEPTH)
    return NULL;

  isl_union_map *validity = simple_dependences (nest);
  if (!validity || !job_ok (nest->job))
    {
      isl_union_map_free (validity);
      return NULL;
    }
  isl_schedule *schedule
      = own_schedule (nest->job, run_scheduler (nest, validity));
  isl_schedule_node *node
      = isl_schedule_node_child (isl_schedule_get_root (schedule), 0);
  isl_multi_union_pw_aff *band = NULL;
  if (node && isl_schedule_node_get_type (node) == isl_schedule_node_band
      && isl_schedule_node_band_get_permutable (node) == isl_bool_true)
    band = isl_schedule_node_band_get_partial_schedule (node);
  isl_schedule_node_free (node);

  struct nest *result = nest_subset (nest, nest->members);
  unsigned unseen[MAX_STATEMENTS];
  FOR_EACH_BIT (i, nest->members)
    {
      unseen[i] = nest->member[i]->free_dims;
      nest_edit_member (result, i)->n_axes = 0;
    }
  bool is_complete = band != NULL;
  for (int k = 0; is_complete && k < isl_multi_union_pw_aff_size (band); k++)
    {
      isl_union_pw_aff *member = isl_multi_union_pw_aff_get_at (band, k);
      is_complete = k < MAX_DEPTH && add_axis (result, member, unseen);
      isl_union_pw_aff_free (member);
    }
  isl_multi_union_pw_aff_free (band);
  return is_complete && !unseen[nest_hottest (nest)] && orders_members (result)
             ? result
             : NULL;
}
