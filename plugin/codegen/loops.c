/* The walk over the schedule tree, and the outer loops.  */

#include "scan/ast.h"
#include "scan/extent.h"
#include "codegen/scratch.h"
#include "codegen/threads.h"
#include "codegen/device/offload.h"

static isl_stat
add_tidy (__isl_take isl_set *set, void *data)
{
  isl_union_set **sum = data;
  set = tidy_set (set);
  if (isl_set_is_empty (set) == isl_bool_false)
    *sum = isl_union_set_add_set (*sum, set);
  else
    isl_set_free (set);
  return isl_stat_ok;
}

static __isl_give isl_union_set *
tidy_instances (__isl_take isl_union_set *instances)
{
  isl_union_set *result
      = isl_union_set_empty (isl_union_set_get_space (instances));
  isl_union_set_foreach_set (instances, add_tidy, &result);
  isl_union_set_free (instances);
  return result;
}

static __isl_give isl_union_map *
band_map (__isl_keep isl_schedule_node *band,
          __isl_keep isl_union_set *instances)
{
  return isl_union_map_intersect_domain (
      isl_schedule_node_band_get_partial_schedule_union_map (band),
      isl_union_set_copy (instances));
}

__isl_give isl_set *
band_values (__isl_keep isl_schedule_node *band,
             __isl_keep isl_union_set *instances)
{
  return isl_set_from_union_set (
      isl_union_map_range (band_map (band, instances)));
}

__isl_give isl_union_set *
instances_among (const struct place *place,
                 __isl_keep isl_union_pw_aff *position,
                 __isl_take isl_set *values)
{
  isl_union_map *positions = isl_union_map_intersect_domain (
      isl_union_map_from_union_pw_aff (isl_union_pw_aff_copy (position)),
      isl_union_set_copy (place->instances));
  return tidy_instances (isl_union_map_domain (isl_union_map_intersect_range (
      positions, isl_union_set_from_set (values))));
}

__isl_give isl_union_set *
instances_between (struct generator *g, const struct place *place,
                   __isl_keep isl_union_pw_aff *position, int grain,
                   struct expr *first, struct expr *last)
{
  isl_ctx *ctx = g->job->ctx;
  isl_space *line = isl_space_set_alloc (ctx, 0, 1);
  isl_pw_aff *value
      = isl_pw_aff_from_aff (aff_of_dim (isl_space_copy (line), 0));
  isl_aff *start
      = isl_aff_scale_val (aff_of_param (g->job, isl_space_copy (line), first),
                           isl_val_int_from_si (ctx, grain));
  isl_aff *end = isl_aff_scale_val (
      isl_aff_add_constant_si (aff_of_param (g->job, line, last), 1),
      isl_val_int_from_si (ctx, grain));
  isl_set *values = isl_pw_aff_ge_set (isl_pw_aff_copy (value),
                                       isl_pw_aff_from_aff (start));
  values = isl_set_intersect (
      values, isl_pw_aff_lt_set (value, isl_pw_aff_from_aff (end)));
  return instances_among (place, position, values);
}

__isl_give isl_union_set *
instances_at (struct generator *g, const struct place *place,
              __isl_keep isl_schedule_node *band, struct expr *first,
              struct expr *last)
{
  return instances_between (g, place,
                            own_union_pw_aff (g->job, band_position (band)), 1,
                            first, last ? last : first);
}

bool
runs_at (const struct place *place, const struct statement *stmt)
{
  return !take_set_is_empty (isl_union_set_extract_set (
      place->instances, isl_set_get_space (stmt->domain)));
}

static void
emit_child (struct generator *g, __isl_keep isl_schedule_node *node, int i,
            const struct place *place)
{
  isl_schedule_node *child = isl_schedule_node_get_child (node, i);
  emit_subtree (g, child, place);
  isl_schedule_node_free (child);
}

/* Emit a loop over the hull of BAND's values.  An iteration may be empty.  */
static void
emit_outer_loop (struct generator *g, __isl_keep isl_schedule_node *band,
                 const struct mark *mark, const struct place *place)
{
  struct job *job = g->job;
  isl_set *values = own_set (job, isl_set_coalesce (isl_set_remove_divs (
                                      band_values (band, place->instances))));
  struct extent extent
      = extent_of (job, isl_set_copy (values), 0, place->context);
  struct expr *counter = new_index (g->ir, mark->name);
  stmt_vec *block = emit_if (place->block, extent.exists);
  struct stmt *loop = emit_for (block, counter, extent.first, extent.last);
  describe_widening (g, mark, loop);

  struct place inner = *place;
  inner.block = &loop->body;
  inner.counters[inner.depth++] = counter;
  inner.instances
      = own_union_set (job, instances_at (g, place, band, counter, NULL));
  if (isl_set_n_basic_set (values) == 1)
    inner.context = own_set (
        job, isl_set_intersect (isl_set_copy (place->context),
                                isl_set_params (fix_to_param (
                                    job, isl_set_copy (values), 0, counter))));
  emit_stage (g, band, &inner);
  emit_origins (g, mark, &inner);
  if (mark->local_tiles.n)
    emit_local_tiles (g, band, mark, &inner);
  else
    emit_child (g, band, 0, &inner);
  if (mark->goes_on)
    stop_by_flag (g, block, mark->goes_on);
  collapse_channels (mark, block);
}

struct widening
{
  struct generator *g;
  const struct mark *mark;
};

static void
widen_if_loop (const struct stmt *stmt, void *data)
{
  const struct widening *w = data;
  if (stmt->kind == STMT_FOR)
    describe_widening (w->g, w->mark, (struct stmt *)stmt);
}

/* Whether a scalar flows between two statements of PLACE.  */
static bool
passes_scalars (const struct scop *scop, const struct place *place)
{
  FOR_EACH (array, scop->arrays)
    {
      const struct statement *user = NULL;
      FOR_EACH (access, array->accesses)
        if (array->kind == ARRAY_SCALAR && access->stmt != user
            && runs_at (place, access->stmt))
          {
            if (user)
              return true;
            user = access->stmt;
          }
    }
  return false;
}

/* Whether BLOCK is one loop at the most, under any tests.  */
static bool
is_one_piece (const stmt_vec *block)
{
  const struct stmt *only = block->n == 1 ? block->at[0] : NULL;
  if (only && only->kind == STMT_IF)
    return is_one_piece (&only->body) && is_one_piece (&only->otherwise);
  return block->n <= 1;
}

/* Emit the innermost loop BAND, which isl may cut into several, or drop if it
   has one iteration.  A cut may fall within an iteration, but the variables of
   a lane do not outlive their loop.  */
static void
emit_inner_loop (struct generator *g, __isl_keep isl_schedule_node *band,
                 const struct mark *mark, const struct place *place)
{
  stmt_vec loops = { 0 };
  struct place inner = *place;
  inner.block = &loops;
  emit_exactly (g, band, &inner, g->device ? SIMD_NEVER : simd_of_mark (mark),
                mark->unroll);
  if (mark->lanes && !is_one_piece (&loops) && passes_scalars (g->scop, place))
    {
      emit_outer_loop (g, band, mark, place);
      return;
    }
  if (mark->lanes)
    emit_assign (place->block, slot_of (g, mark), expr_index (g->ir, 0));
  FOR_EACH (stmt, loops)
    walk_stmt (stmt, widen_if_loop, &(struct widening){ g, mark });
  emit_all (place->block, &loops);
}

static void
emit_loop (struct generator *g, __isl_keep isl_schedule_node *band,
           const struct mark *mark, const struct place *place)
{
  if (mark->held.n)
    start_holding (g, mark, place);
  struct place inner = g->device ? within_row (g, mark, *place) : *place;
  if (mark->is_innermost)
    emit_inner_loop (g, band, mark, &inner);
  else
    emit_outer_loop (g, band, mark, &inner);

  /* After a loop with barriers, PoCL 3.1 takes a test to come out alike for
     the whole group, unless another barrier comes first.  */
  if (place->group)
    emit (g->ir, place->block, STMT_SYNCHRONISE);
  if (mark->held.n)
    stop_holding (g, mark, place);
}

static void
emit_marked (struct generator *g, __isl_keep isl_schedule_node *node,
             const struct place *place)
{
  const struct mark *mark = mark_of_node (node);
  isl_schedule_node *band = isl_schedule_node_get_child (node, 0);
  if (!mark || place->depth == MAX_LOOP_DEPTH)
    decline_over (g->job, NO_ORIGIN, MAX_LOOP_DEPTH,
                  "levels of loops in its kernel");
  else if (mark->kind == MARK_REGISTER_TILE)
    emit_register_tile (g, mark->product, place);
  else if (mark->kind == MARK_THREADS)
    emit_threads (g, band, mark, place);
  else if (mark->kind == MARK_JAM)
    emit_jam (g, band, mark, place);
  else if (mark->kind == MARK_LAUNCH && mark->launch->reductions.n)
    emit_reducing_launch (g, band, mark->launch, place);
  else if (mark->kind == MARK_LAUNCH)
    emit_launch (g, band, mark->launch, place);
  else
    emit_loop (g, band, mark, place);
  isl_schedule_node_free (band);
}

/* Emit the copy statement that NODE, an extension, adds at PLACE, and what it
   serves.  */
static void
emit_extension (struct generator *g, __isl_keep isl_schedule_node *node,
                const struct place *place)
{
  isl_set *here
      = isl_set_universe (isl_space_set_alloc (g->job->ctx, 0, place->depth));
  for (int d = 0; d < place->depth; d++)
    here = fix_to_param (g->job, here, d, place->counters[d]);
  isl_union_set *elements
      = isl_union_set_apply (isl_union_set_from_set (here),
                             isl_schedule_node_extension_get_extension (node));
  isl_set *copies
      = own_set (g->job, tidy_set (isl_set_from_union_set (elements)));
  struct place dense = *place;
  dense.block = emit_sparse_product (
      g, side_of_copy (isl_set_get_space (copies)), place);
  emit_pack (g, copies, &dense);
  emit_child (g, node, 0, &dense);
}

static void
emit_filtered (struct generator *g, __isl_keep isl_schedule_node *node,
               const struct place *place)
{
  struct place inner = *place;
  inner.instances = own_union_set (
      g->job, tidy_instances (isl_union_set_intersect (
                  isl_union_set_copy (place->instances),
                  isl_schedule_node_filter_get_filter (node))));
  emit_child (g, node, 0, &inner);
}

void
emit_subtree (struct generator *g, __isl_keep isl_schedule_node *node,
              const struct place *place)
{
  if (!job_ok (g->job) || isl_union_set_n_set (place->instances) <= 0)
    return;
  if (place->group && !has_local_tiles (node))
    {
      emit_work_items (g, node, place);
      return;
    }
  switch (isl_schedule_node_get_type (node))
    {
    case isl_schedule_node_mark:
      emit_marked (g, node, place);
      break;
    case isl_schedule_node_filter:
      emit_filtered (g, node, place);
      break;
    case isl_schedule_node_leaf:
      emit_exactly (g, node, place, SIMD_NEVER, 0);
      break;
    case isl_schedule_node_extension:
      emit_extension (g, node, place);
      break;
    default:
      for (int i = 0; i < isl_schedule_node_n_children (node); i++)
        emit_child (g, node, i, place);
    }
}

struct place
root_place (const struct schedule *schedule, stmt_vec *block)
{
  struct job *job = schedule->scop->job;
  return (struct place){
    .block = block,
    .instances = own_union_set (job, isl_schedule_get_domain (schedule->tree)),
    .context
    = own_set (job, isl_set_universe (isl_space_params_alloc (job->ctx, 0))),
  };
}
