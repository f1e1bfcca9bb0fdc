/* Code for unroll-and-jam.

   Over the range where all the jammed iterations take part, the inner loop
   is unrolled.  Before and after it, one copy of exact loops does the rest:
   partial tiles, and the ends of triangles and skews.  */

#include "codegen/generator.h"

struct fullness
{
  isl_set *tile;    /* { [outer, inner] }: all that could be in the tile.  */
  isl_set *missing; /* Those that some statement lacks.  */
};

static isl_stat
add_missing (__isl_take isl_map *order, void *data)
{
  struct fullness *f = data;
  f->missing
      = isl_set_union (f->missing, isl_set_subtract (isl_set_copy (f->tile),
                                                     isl_map_range (order)));
  return isl_stat_ok;
}

/* Return the values of OUTER for which each statement of PLACE has all SIZE
   values of INNER, whose tile is the innermost counter.  */
static __isl_give isl_set *
full_values (struct job *job, __isl_keep isl_schedule_node *outer,
             __isl_keep isl_schedule_node *inner, int size,
             const struct place *place)
{
  isl_set *tile = isl_set_universe (isl_space_set_alloc (job->ctx, 0, 2));
  isl_aff *number = isl_aff_floor (
      isl_aff_scale_down_ui (aff_of_dim (isl_set_get_space (tile), 1), size));
  isl_map *numbering
      = isl_map_intersect_domain (isl_map_from_aff (number), tile);
  isl_set *here = fix_to_param (
      job, isl_set_universe (isl_space_set_alloc (job->ctx, 0, 1)), 0,
      place->counters[place->depth - 1]);
  struct fullness f
      = { own_set (job,
                   isl_map_domain (isl_map_intersect_range (numbering, here))),
          NULL };
  f.missing = isl_set_empty (isl_set_get_space (f.tile));

  isl_union_map *order = isl_union_map_flat_range_product (
      isl_schedule_node_band_get_partial_schedule_union_map (outer),
      isl_schedule_node_band_get_partial_schedule_union_map (inner));
  order = isl_union_map_intersect_domain (
      order, isl_union_set_copy (place->instances));
  isl_union_map_foreach_map (order, add_missing, &f);
  isl_union_map_free (order);

  isl_set *partial = isl_set_project_out (f.missing, isl_dim_set, 1, 1);
  return isl_set_coalesce (isl_set_intersect_params (
      isl_set_complement (partial), isl_set_copy (place->context)));
}

/* Whether the subscripts of A and B, those of their rows too, differ by
   constants.  */
static bool
are_neighbours (const struct access *a, const struct access *b)
{
  const struct array *array = a->array;
  int64_t distance;
  if (!a->ref || !b->ref || a->is_opaque || b->is_opaque
      || !same_type (a->ref->type, b->ref->type)
      || (a->row && !are_neighbours (a->row, b->row)))
    return false;
  for (int k = 0; k < array->n_strides; k++)
    if (!poly_gap (a->subscript[k], b->subscript[k], &distance))
      return false;
  return true;
}

/* Whether each subscript of ACCESS is a sum of multiples of counters and of
   invariants, and its element is one unit.  */
static bool
is_linear (const struct access *access)
{
  const struct array *array = access->array;
  int64_t unit;
  if (access->is_opaque || !access->ref)
    return false;
  for (int k = 0; k < array->n_strides; k++)
    for (int i = 0; i < access->subscript[k]->n; i++)
      {
        const struct term *term = &access->subscript[k]->term[i];
        for (int j = 0; j < term->degree; j++)
          if (term->atom[j]->counters && term->atom[j]->op != OP_VAR)
            return false;
      }
  return poly_is_constant (array->stride[array->n_strides - 1], &unit)
         && unit == type_bytes (access->ref->type)
         && (!access->row || is_linear (access->row));
}

/* Return the groups of the arrays that the statements of PLACE, all from one
   loop, write and access only at fixed distances.  The guard has shown that
   different subscripts of those are different elements.  */
static uint64_t
plain_groups (const struct scop *scop, const struct place *place)
{
  statement_set members = 0;
  FOR_EACH (stmt, scop->statements)
    if (runs_at (place, stmt))
      {
        const struct statement *first
            = members ? scop->statements.at[first_of (members)] : stmt;
        if (first->depth != stmt->depth
            || common_depth (first, stmt) != stmt->depth)
          return 0;
        members |= BIT (stmt->id);
      }

  uint64_t groups = 0;
  FOR_EACH_BIT (i, members)
    FOR_EACH (write, scop->statements.at[i]->accesses)
      {
        const struct array *array = write->array;
        bool is_plain = write->is_write && array_is_in_memory (array)
                        && !array->is_temporary && array->id < 62
                        && is_linear (write);
        FOR_EACH (other, array->accesses)
          is_plain = is_plain
                     && (!(members & BIT (other->stmt->id))
                         || are_neighbours (write, other));
        groups |= is_plain ? BIT (array->id + 1) : 0;
      }
  return groups;
}

/* Emit the values of OUTER from FIRST to LAST, which are in FULL.  */
static void
emit_unrolled (struct generator *g, __isl_keep isl_schedule_node *outer,
               __isl_keep isl_schedule_node *inner, const struct mark *mark,
               __isl_keep isl_set *full, struct extent range,
               struct place place)
{
  struct job *job = g->job;
  struct expr *counter = new_index (g->ir, mark->name);
  struct stmt *loop = emit_for (place.block, counter, range.first, range.last);
  loop->simd = simd_of_mark (mark);
  if (!mark->is_parallel)
    loop->plain_groups = plain_groups (g->scop, &place);
  place.block = &loop->body;
  place.instances
      = own_union_set (job, instances_at (g, &place, outer, counter, NULL));
  place.context = own_set (job, isl_set_params (fix_to_param (
                                    job, isl_set_copy (full), 0, counter)));
  emit_exactly (g, inner, &place, SIMD_NEVER, mark->size);
}

void
emit_jam (struct generator *g, __isl_keep isl_schedule_node *band,
          const struct mark *mark, const struct place *place)
{
  struct job *job = g->job;
  isl_schedule_node *inner
      = isl_schedule_node_grandchild (isl_schedule_node_copy (band), 0, 0);
  isl_set *full
      = own_set (job, full_values (job, band, inner, mark->size, place));
  if (isl_set_n_basic_set (full) != 1 || set_has_divisions (full))
    {
      emit_exactly (g, band, place, SIMD_NEVER, 0);
      isl_schedule_node_free (inner);
      return;
    }

  struct extent all = emit_extent (
      place->block, extent_of (job, band_values (band, place->instances), 0,
                               place->context));
  stmt_vec *block = emit_if (place->block, all.exists);
  struct extent middle = emit_extent (
      block, extent_of (job, isl_set_copy (full), 0, place->context));

  /* Turn 0 runs what precedes the middle, and then that; turn 1 the rest.  */
  struct expr *turn = new_index (g->ir, "turn"),
              *is_first = expr_with_int (OP_EQ, turn, 0);
  struct place edge = *place;
  edge.block = &emit_for (block, turn, expr_index (g->ir, 0),
                          expr_to_index (middle.exists))
                    ->body;
  struct expr *first = emit_var (
      edge.block, "from",
      expr_select (is_first, all.first, expr_plus (middle.last, 1)));
  struct expr *last
      = emit_var (edge.block, "to",
                  expr_select (expr_and (is_first, middle.exists),
                               expr_plus (middle.first, -1), all.last));

  struct place unrolled = edge;
  edge.block = emit_if (edge.block, expr_le (first, last));
  edge.instances
      = own_union_set (job, instances_at (g, place, band, first, last));
  emit_exactly (g, band, &edge, SIMD_NEVER, 0);

  unrolled.block
      = emit_if (unrolled.block, expr_and (is_first, middle.exists));
  emit_unrolled (g, band, inner, mark, full, middle, unrolled);
  isl_schedule_node_free (inner);
}
