/* Inspectors: passes over the data that test what the model assumes of it.

   The data may end where one test of it fails, since the source leaves there.
   So all the probes are made in one pass, each where the source first
   evaluates what it tests, and the pass stops at the first that fails.  */

#include "guard/overlap.h"
#include "scan/ast.h"

/* A probe, with the range of what its value has besides the data.  */
struct inspection
{
  const struct probe *probe;
  struct extent rest;
};

static void
test_value (struct job *job, stmt_vec *block, const struct inspection *in,
            struct expr *const *counters)
{
  const struct assumption *a = in->probe->assumption;
  struct checked c = start_checked (job->ir, block);
  struct extent range = in->rest;
  for (int i = 0; i < a->value->summands.n; i++)
    {
      const struct summand *s = &a->value->summands.at[i];
      if (!s->inspected)
        continue;
      struct expr *value
          = emit_var (block, "value",
                      expr_to_index (at_counters (s->inspected, counters)));
      add_scaled (&c, &range, s->scale, (struct extent){ NULL, value, value });
    }
  emit_refusal (job, block, expr_or (c.failed, is_outside (range, a)),
                a->kind);
}

/* Set SUBSCRIPTS to those of ROW, the load of a pointer from a table.  */
static void
find_subscripts (const struct access *row, struct expr *const *counters,
                 struct expr **subscripts)
{
  const struct array *table = row->array;
  if (row->row)
    find_subscripts (row->row, counters, subscripts);
  for (int k = 0; k < table->n_strides; k++)
    subscripts[table->rank - table->n_strides + k]
        = at_counters (poly_to_expr (row->subscript[k]), counters);
}

static void
emit_probe (const struct scanner *self, stmt_vec *block, void *user,
            struct expr *const *counters)
{
  const struct inspection *in = user;
  const struct access *store = in->probe->store;
  struct expr *subscripts[MAX_RANK];
  if (store)
    {
      find_subscripts (store->row, counters, subscripts);
      emit_row_test (self->data, block, store->array, subscripts);
    }
  else
    test_value (self->job, block, in, counters);
}

/* Return the first of POINTS for each value of their COUNTERS.  */
static __isl_give isl_set *
first_touches (__isl_keep isl_set *points, unsigned counters)
{
  isl_map *sharing = isl_set_identity (isl_set_copy (points));
  for (int d = isl_set_dim (points, isl_dim_set) - 1; d >= 0; d--)
    if (!(counters >> d & 1))
      sharing = isl_map_project_out (sharing, isl_dim_in, d, 1);
  return isl_set_coalesce (isl_map_range (isl_map_lexmin (sharing)));
}

/* Return the map from the points of IN, probe NUMBER, to their times in the
   source.  No probe is in more loops than DEPTH.  */
static __isl_give isl_map *
times_of (struct job *job, struct inspection *in, int number, int depth)
{
  const struct probe *probe = in->probe;
  const struct path *path = probe->path;
  unsigned counters = probe->assumption
                          ? inspected_counters (probe->assumption->value)
                          : probe->store->row->ref->counters;
  isl_map *times = isl_map_add_dims (
      isl_map_from_domain (first_touches (probe->points, counters)),
      isl_dim_out, 2 * depth + 2);
  for (int d = 0; d <= depth; d++)
    {
      times = isl_map_fix_si (times, isl_dim_out, 2 * d,
                              d <= path->depth ? path->step[d] : 0);
      times
          = d < path->depth
                ? isl_map_equate (times, isl_dim_in, d, isl_dim_out, 2 * d + 1)
                : isl_map_fix_si (times, isl_dim_out, 2 * d + 1, number);
    }
  return isl_map_set_tuple_id (
      times, isl_dim_in,
      isl_id_alloc (job->ctx, arena_printf (job->arena, "probe%d", number),
                    in));
}

void
emit_inspector (struct guard *guard, stmt_vec *block, const probe_vec *probes)
{
  struct job *job = guard->job;
  if (probes->n == 0)
    return;
  int depth = 0;
  for (int i = 0; i < probes->n; i++)
    if (probes->at[i].path->depth > depth)
      depth = probes->at[i].path->depth;

  isl_union_map *order = isl_union_map_empty_ctx (job->ctx);
  for (int i = 0; i < probes->n; i++)
    {
      struct inspection *in = NEW (job->arena, struct inspection);
      const struct assumption *a = probes->at[i].assumption;
      in->probe = &probes->at[i];
      if (a)
        {
          struct checked c = start_checked (job->ir, block);
          in->rest = emit_static_range (job, &c, a->value);
          emit_refusal (job, block, c.failed, a->kind);
        }
      order = isl_union_map_add_map (order, times_of (job, in, i, depth));
    }
  scan_map (&(struct scanner){ .emit = emit_probe, .job = job, .data = guard },
            block, order, NULL);
}
