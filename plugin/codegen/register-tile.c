/* Code for one register tile of a product.

   Its results stay in vector variables while one loop streams through a
   panel of each side.  A tile that is partial, or not contiguous, works on a
   buffer, and only the results that exist are copied in and out.  */

#include "scan/ast.h"
#include "scan/extent.h"
#include "codegen/threads.h"

#include <math.h>
#include <string.h>

enum
{
  MAX_ROWS = 8,
  MAX_VECTORS = 3,

  /* Unroll the loop this much, if an update is no more than a multiply-add. */
  UPDATE_UNROLL = 4
};

struct tile
{
  struct generator *g;
  const struct product *p;
  struct type type; /* Of a vector of results.  */
  int rows, vectors;
  struct expr *start[SIDES]; /* The first value of each side's counter.  */
  struct expr *buffer;
  struct extent reduced[MAX_DEPTH]; /* If results may be done again.  */
  struct expr *result[MAX_ROWS][MAX_VECTORS];
  struct expr *operands[SIDES]; /* Where those of the current update are.  */
};

static int
element_bytes (const struct tile *t)
{
  return t->type.bits / 8;
}

/* Return the result that has COUNTERS.  */
static struct expr *
result_at (const struct tile *t, struct expr *const *counters)
{
  const struct statement *stmt = t->p->stmt;
  return divert_to_partial_result (
      t->g, stmt,
      instantiate (t->g, stmt, t->p->assignment->target, counters));
}

void
emit_scalar_update (struct generator *g, const struct product *p,
                    stmt_vec *block, struct expr *update,
                    struct expr *const *counters)
{
  struct expr *target
      = instantiate (g, p->stmt, p->assignment->target, counters),
      *result = divert_to_partial_result (g, p->stmt, target),
      *value = instantiate (g, p->stmt, update, counters);
  if (reduction_op (g->job, p->stmt) != REDUCTION_NONE)
    value = without_overflow (expr_replace (value, target, result));
  emit_assign (block, result, value)->origin = p->stmt->origin;
}

/* Return E, a part of an update, for vector number V of row R.  */
static struct expr *
vectorise (const struct tile *t, struct expr *e, int r, int v)
{
  const struct product *p = t->p;
  struct type type = with_lanes (e->type, p->lanes);
  if (e == p->assignment->target)
    return t->result[r][v];
  for (int s = ROWS; s < SIDES; s++)
    for (int i = 0; i < p->side[s].operands.n; i++)
      if (e == p->side[s].operands.at[i] && e != p->test)
        {
          int offset = operand_offset (&p->side[s], i)
                       + (s == ROWS ? r : v * p->lanes) * type_bytes (e->type);
          struct expr *load = expr_load (s == ROWS ? e->type : type,
                                         expr_plus (t->operands[s], offset),
                                         scratch_group (t->g, s));
          return s == ROWS ? expr_typed (OP_SPLAT, type, load) : load;
        }
  if (e->n_args == 0)
    return expr_typed (OP_SPLAT, type, e);
  if (e->op == OP_CONVERT)
    return expr_convert (type, vectorise (t, e->arg[0], r, v));

  struct expr *args[MAX_OPERANDS];
  for (int i = 0; i < e->n_args; i++)
    {
      bool is_count = i == 1 && (e->op == OP_SHL || e->op == OP_SHR);
      args[i] = vectorise (
          t, is_count ? expr_convert (e->type, e->arg[i]) : e->arg[i], r, v);
    }
  return e->op == OP_CALL ? expr_call (e->ir, type, e->callee, e->n_args, args)
                          : expr_rebuild (e, args);
}

/* Emit UPDATE for the results in the ROWS, by bit.  A chain such as
   "x + a * b + c * d" goes one link at a time, so that few operands are live.
 */
static void
emit_update (const struct tile *t, stmt_vec *block, struct expr *update,
             unsigned rows)
{
  struct expr *target = t->p->assignment->target, *earlier = NULL;
  int paths = 0;
  for (int i = 0; i < update->n_args; i++)
    if (expr_contains (update->arg[i], target))
      paths++, earlier = update->arg[i];
  if (paths == 1 && earlier != target
      && same_type (earlier->type, target->type))
    {
      emit_update (t, block, earlier, rows);
      update = expr_replace (update, earlier, target);
    }
  bool is_reduction = reduction_op (t->g->job, t->p->stmt) != REDUCTION_NONE;
  FOR_EACH_BIT (r, rows)
    for (int v = 0; v < t->vectors; v++)
      {
        struct expr *value = vectorise (t, update, r, v);
        emit_assign (block, t->result[r][v],
                     is_reduction ? without_overflow (value) : value)
            ->origin
            = t->p->stmt->origin;
      }
}

/* Emit one update of the rows that do not skip it.  Mostly none does.  */
static void
emit_needed_update (const struct tile *t, stmt_vec *block)
{
  const struct product *p = t->p;
  const struct side *side = &p->side[ROWS];
  unsigned all = (1u << t->rows) - 1;
  if (!p->test)
    {
      emit_update (t, block, p->update, all);
      return;
    }
  struct expr *address = expr_plus (
      t->operands[ROWS], operand_offset (side, side->operands.n - 1));
  struct expr *bits = emit_var (
      block, "bits",
      expr_load (test_bits_type (p), address, scratch_group (t->g, ROWS)));
  struct stmt *choice
      = emit_with_value (block, STMT_IF, expr_with_int (OP_EQ, bits, all));
  emit_update (t, &choice->body, p->update, all);
  FOR_EACH_BIT (r, all)
    {
      struct expr *bit = expr_with_int (OP_BIT_AND, bits, 1u << r);
      emit_update (t,
                   emit_if (&choice->otherwise, expr_with_int (OP_NE, bit, 0)),
                   p->update, 1u << r);
    }
}

/* Emit the updates of the results whose rows start at ROWS.  */
static void
emit_updates (struct tile *t, const struct place *place, stmt_vec *block,
              struct expr *const *rows)
{
  struct generator *g = t->g;
  struct expr *in_memory[MAX_ROWS][MAX_VECTORS];
  for (int r = 0; r < t->rows; r++)
    for (int v = 0; v < t->vectors; v++)
      {
        in_memory[r][v] = expr_load (
            t->type, expr_plus (rows[r], (int64_t)v * type_bytes (t->type)),
            0);
        t->result[r][v] = emit_var (block, "result", in_memory[r][v]);
      }

  struct expr *update = new_index (g->ir, "update");
  for (int s = ROWS; s < SIDES; s++)
    {
      const struct panels *panels = &g->panels[s];
      int64_t bytes = t->p->side[s].bytes;
      struct expr *number = expr_sub (
          place->counters[place->depth - SIDES + s], panels->first);
      struct expr *panel = emit_var (
          block, "panel",
          expr_add (panels->buffer,
                    expr_times (expr_mul (number, panels->updates), bytes)));
      t->operands[s] = expr_add (panel, expr_times (update, bytes));
    }
  struct stmt *loop = emit_for (block, update, expr_index (g->ir, 0),
                                expr_plus (g->panels[LANES].updates, -1));
  emit_needed_update (t, &loop->body);
  if (t->p->operations <= 2 && !t->p->test)
    loop->unroll = UPDATE_UNROLL;

  for (int r = 0; r < t->rows; r++)
    for (int v = 0; v < t->vectors; v++)
      emit_assign (block, in_memory[r][v], t->result[r][v]);
}

/* Return the address in the buffer of lane LANE of row ROW.  */
static struct expr *
in_buffer (const struct tile *t, struct expr *row, struct expr *lane)
{
  return expr_add (
      t->buffer,
      expr_times (expr_add (expr_times (row, t->p->side[LANES].width), lane),
                  element_bytes (t)));
}

/* Set *RESULT to the result that has COUNTERS, and *COPY to its copy.  */
static void
find_result (const struct tile *t, struct expr *const *counters,
             struct expr **result, struct expr **copy)
{
  const struct product *p = t->p;
  *result = result_at (t, counters);
  *copy = expr_load (
      (*result)->type,
      in_buffer (t, expr_sub (counters[p->side[ROWS].dim], t->start[ROWS]),
                 expr_sub (counters[p->side[LANES].dim], t->start[LANES])),
      0);
}

static void
copy_in (const struct scanner *self, stmt_vec *block, void *user,
         struct expr *const *counters)
{
  struct expr *result, *copy;
  (void)user;
  find_result (self->data, counters, &result, &copy);
  emit_assign (block, copy, result);
}

/* Whether T stores only some of its results, as in a search for a minimum.  */
static bool
stores_some (const struct tile *t)
{
  return !t->p->test && !expr_is (t->p->assignment->condition, true);
}

/* Whether T's results must be finite to be right.  */
static bool
may_repeat (const struct tile *t)
{
  return t->p->update != t->p->exact_update;
}

/* Return whether the real E is finite, without raising a flag.  */
static struct expr *
is_finite (struct expr *e)
{
  int64_t exponent
      = e->type.bits == 32 ? INT64_C (0xff) << 23 : INT64_C (0x7ff) << 52;
  struct expr *bits
      = expr_typed (OP_BITCAST, scalar_type (KIND_UNSIGNED, e->type.bits), e);
  return expr_with_int (OP_NE, expr_with_int (OP_BIT_AND, bits, exponent),
                        exponent);
}

/* Emit all the updates that T makes to the result with COUNTERS, as the source
   has them.  */
static void
repeat_updates (const struct tile *t, stmt_vec *block,
                struct expr *const *counters)
{
  const struct product *p = t->p;
  struct expr *own[MAX_DEPTH];
  memcpy (own, counters, p->stmt->depth * sizeof (struct expr *));
  FOR_EACH_BIT (d, p->reduced)
    {
      own[d] = new_index (t->g->ir, "update");
      block
          = &emit_for (block, own[d], t->reduced[d].first, t->reduced[d].last)
                 ->body;
    }
  if (p->test)
    block = emit_if (block, instantiate (t->g, p->stmt, p->test, own));
  emit_scalar_update (t->g, p, block, p->exact_update, own);
}

/* A result that the source stores conditionally is stored only if it
   changed.  */
static void
copy_out (const struct scanner *self, stmt_vec *block, void *user,
          struct expr *const *counters)
{
  const struct tile *t = self->data;
  struct expr *result, *copy;
  (void)user;
  find_result (t, counters, &result, &copy);
  struct type bits = scalar_type (KIND_UNSIGNED, t->type.bits);
  if (may_repeat (t))
    {
      struct stmt *choice = emit_with_value (block, STMT_IF, is_finite (copy));
      repeat_updates (t, &choice->otherwise, counters);
      block = &choice->body;
    }
  if (stores_some (t))
    block = emit_if (block,
                     expr_binary (OP_NE, expr_typed (OP_BITCAST, bits, result),
                                  expr_typed (OP_BITCAST, bits, copy)));
  emit_assign (block, result, copy);
}

/* Return the parameters for which RESULTS has the whole tile at PLACE.  */
static __isl_give isl_set *
where_full (const struct tile *t, __isl_keep isl_set *results,
            const struct place *place)
{
  struct job *job = t->g->job;
  const struct side *side = t->p->side;
  isl_set *whole = eliminate_dims (
      isl_set_copy (results), 1u << side[ROWS].dim | 1u << side[LANES].dim);
  for (int s = ROWS; s < SIDES; s++)
    {
      isl_aff *tile = isl_aff_add_constant_si (
          aff_of_dim (isl_set_get_space (whole), side[s].dim),
          -side[s].origin);
      isl_map *tiling = isl_map_from_aff (
          isl_aff_floor (isl_aff_scale_down_ui (tile, side[s].width)));
      isl_set *here = fix_to_param (
          job, isl_set_universe (isl_space_set_alloc (job->ctx, 0, 1)), 0,
          place->counters[place->depth - SIDES + s]);
      whole = isl_set_intersect (
          whole, isl_map_domain (isl_map_intersect_range (tiling, here)));
    }
  isl_set *partial
      = isl_set_params (isl_set_subtract (whole, isl_set_copy (results)));
  return isl_set_coalesce (
      isl_set_subtract (isl_set_params (isl_set_copy (results)), partial));
}

/* Set ROWS to the addresses of the rows of a full tile of RESULTS.  Return
   false if its vectors cannot simply be loaded and stored there.  */
static bool
find_rows (const struct tile *t, __isl_keep isl_set *results,
           const struct place *place, struct expr **rows)
{
  const struct product *p = t->p;
  struct expr *counters[MAX_DEPTH];
  for (int d = 0; d < p->stmt->depth; d++)
    counters[d] = d == p->side[ROWS].dim || d == p->side[LANES].dim
                      ? NULL
                      : extent_of (t->g->job, isl_set_copy (results), d,
                                   place->context)
                            .first;
  struct expr *next = NULL;
  for (int r = 0; r < t->rows; r++)
    for (int lane = 1; lane >= 0; lane--)
      {
        counters[p->side[ROWS].dim] = expr_plus (t->start[ROWS], r);
        counters[p->side[LANES].dim] = expr_plus (t->start[LANES], lane);
        struct expr *result = result_at (t, counters);
        if (result->op != OP_LOAD)
          return false;
        *(lane ? &next : &rows[r]) = result->arg[0];
      }
  int64_t stride;
  return !stores_some (t) && !may_repeat (t)
         && poly_gap (poly_of_index (next), poly_of_index (rows[t->rows - 1]),
                      &stride)
         && stride == element_bytes (t);
}

static bool
compares (const struct expr *e)
{
  if (op_is_comparison (e->op) || e->op == OP_MIN || e->op == OP_MAX
      || (e->op == OP_CALL && e->callee->vector_form == VECTOR_SIMPLE))
    return true;
  for (int i = 0; e->op != OP_LOAD && i < e->n_args; i++)
    if (compares (e->arg[i]))
      return true;
  return false;
}

/* Return a vector for the results that a partial tile lacks.  Arithmetic on a
   quiet NaN raises no exception, though a comparison does.  */
static struct expr *
padding (const struct tile *t)
{
  if (t->type.kind != KIND_REAL || compares (t->p->update))
    return expr_zero (t->g->ir, t->type);
  return expr_typed (OP_SPLAT, t->type,
                     expr_real (t->g->ir, with_lanes (t->type, 1), NAN));
}

void
emit_register_tile (struct generator *g, const struct product *p,
                    const struct place *place)
{
  struct job *job = g->job;
  struct tile t = { .g = g,
                    .p = p,
                    .type = with_lanes (p->assignment->target->type, p->lanes),
                    .rows = p->side[ROWS].width,
                    .vectors = p->side[LANES].width / p->lanes };
  t.buffer
      = new_buffer (g->ir, "tile", t.rows * t.vectors * type_bytes (t.type));
  for (int s = ROWS; s < SIDES; s++)
    t.start[s]
        = expr_plus (expr_times (place->counters[place->depth - SIDES + s],
                                 p->side[s].width),
                     p->side[s].origin);

  isl_set *results = eliminate_dims (
      isl_set_from_union_set (isl_union_set_copy (place->instances)),
      p->reduced);
  FOR_EACH_BIT (d, p->reduced)
    results = isl_set_fix_si (results, isl_dim_set, d, 0);
  own_set (job, results);
  isl_set *inhabited = own_set (job, isl_set_params (isl_set_copy (results)));
  isl_set *context = own_set (
      job, isl_set_intersect (isl_set_copy (place->context),
                              isl_set_remove_divs (isl_set_copy (inhabited))));
  stmt_vec *block
      = emit_if (place->block,
                 condition_of (job, isl_set_copy (inhabited), place->context));

  FOR_EACH_BIT (d, may_repeat (&t) ? p->reduced : 0)
    t.reduced[d] = extent_of (
        job, isl_set_from_union_set (isl_union_set_copy (place->instances)), d,
        context);

  struct expr *direct[MAX_ROWS] = { NULL }, *rows[MAX_ROWS] = { NULL },
              *zero = expr_index (g->ir, 0);
  struct expr *is_direct = expr_bool (g->ir, false);
  if (find_rows (&t, results, place, direct))
    is_direct = emit_let (
        block, "full",
        condition_of (job, where_full (&t, results, place), context));
  struct stmt *choice = emit_with_value (block, STMT_IF, is_direct);
  for (int r = 0; r < t.rows; r++)
    {
      struct expr *row = in_buffer (&t, expr_index (g->ir, r), zero);
      rows[r] = emit_var (&choice->otherwise, "row", row);
      if (!expr_is (is_direct, false))
        emit_assign (&choice->body, rows[r], direct[r]);
      for (int v = 0; v < t.vectors; v++)
        emit_assign (
            &choice->otherwise,
            expr_load (t.type,
                       expr_plus (row, (int64_t)v * type_bytes (t.type)), 0),
            padding (&t));
    }
  scan_set (&(struct scanner){ .emit = copy_in, .job = job, .data = &t },
            &choice->otherwise, isl_set_copy (results), context);
  emit_updates (&t, place, block, rows);
  scan_set (&(struct scanner){ .emit = copy_out, .job = job, .data = &t },
            emit_if (block, expr_not (is_direct)), isl_set_copy (results),
            context);
}
