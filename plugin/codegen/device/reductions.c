/* Code for the reductions of a launch.

   Each work-item updates a variable of its own.  Its group combines those in
   local memory, and stores one partial result.  A further launch combines the
   partial results with the target, after yet another if they are many.  No
   operation is atomic, so the order is the same in every run.  */

#include "codegen/device/offload.h"

enum
{
  /* So many work-items of a group each combine a share of the results.  */
  GATHERERS = 16,

  /* The launches that combine partial results have groups of STAGE_ITEMS.
     More than ONE_STAGE of them are first brought down to MIDDLE_GROUPS.  */
  STAGE_ITEMS = 256,
  ONE_STAGE = 8 * STAGE_ITEMS,
  MIDDLE_GROUPS = 64
};

/* A reduction that is being emitted.  A work-item has its result in OWN.
   PARTIALS has room for MIDDLE_GROUPS results, and then for ROOM more.  */
struct accumulator
{
  const struct reduction *reduction;
  struct expr *own, *partials, *room;
};

static struct expr *
bits_of (struct expr *e)
{
  return expr_typed (OP_BITCAST, scalar_type (KIND_UNSIGNED, e->type.bits), e);
}

/* Return the result of UPDATE for the results A and B.  An extremum skips a B
   that is a NaN, and of two zeros keeps the negative.  */
static struct expr *
combined (const struct update *update, struct expr *a, struct expr *b)
{
  if (update->kind != UPDATE_EXTREMUM)
    return without_overflow (expr_binary (update->op, a, b));
  struct expr *tie = expr_typed (
      OP_BITCAST, a->type, expr_binary (OP_BIT_OR, bits_of (a), bits_of (b)));
  return expr_select (update->op == OP_MAX ? expr_lt (a, b) : expr_lt (b, a),
                      b, expr_select (expr_binary (OP_EQ, a, b), tie, a));
}

static void
add_to_own (stmt_vec *block, const struct accumulator *a, struct expr *value)
{
  value = emit_var (block, "term", value);
  emit_assign (block, a->own, combined (a->reduction->update, a->own, value));
}

static void
clear_own (stmt_vec *block, const struct accumulator *a)
{
  emit_assign (
      block, a->own,
      expr_identity (a->own->ir, a->reduction->update->op, a->own->type));
}

static const struct accumulator *
accumulator_of (const struct generator *g, const struct statement *stmt)
{
  FOR_EACH (a, g->device->accumulators)
    if (a->reduction->updates & BIT (stmt->id))
      return a;
  return NULL;
}

bool
emit_update (struct generator *g, stmt_vec *block,
             const struct statement *stmt, struct expr *const *counters)
{
  const struct accumulator *a = accumulator_of (g, stmt);
  if (!a)
    return false;
  const struct update *update = update_of (g->job, stmt);
  const struct assignment *source = sole_assignment (stmt);
  bool is_plain = update->kind == UPDATE_BY_OPERATION;
  block = emit_if (block,
                   device_value (g, block, stmt,
                                 is_plain ? source->condition : update->mask,
                                 counters));
  struct expr *value = device_value (
      g, block, stmt, is_plain ? source->value : update->term, counters);
  if (is_plain)
    emit_assign (block, a->own, without_overflow (value));
  else if (update->kind == UPDATE_FLAG)
    emit_assign (block, a->own, expr_int (g->ir, a->own->type, 1));
  else
    {
      if (update->needs_numbers)
        emit_doubt (g, block, expr_binary (OP_NE, value, value));
      add_to_own (block, a, value);
    }
  return true;
}

/* Return result number INDEX of A, in the array at BASE.  */
static struct expr *
result_at (const struct accumulator *a, struct expr *base, struct expr *index)
{
  struct type type = a->own->type;
  return expr_load (type,
                    expr_add (base, expr_times (index, type_bytes (type))), 0);
}

/* Emit into BLOCK the addition to A's own of the results at BASE, from number
   FIRST to before END in steps of STEP.  */
static void
gather (stmt_vec *block, const struct accumulator *a, struct expr *base,
        struct expr *first, struct expr *end, int64_t step)
{
  struct expr *index = new_index (base->ir, "result");
  struct stmt *loop = emit_for (block, index, first, expr_plus (end, -1));
  loop->ranges.at[0].step = step;
  add_to_own (&loop->body, a, result_at (a, base, index));
}

/* Have each group of LAUNCH end by combining the results of its work-items.
   Return the block in which one of those then has the group's as its own.  */
static stmt_vec *
combine_in_group (struct generator *g, struct stmt *launch)
{
  const struct device *device = g->device;
  struct expr *item = expr_index (g->ir, 0), *shared[MAX_STATEMENTS];
  int64_t items = 1;
  for (int k = 0; k < launch->ranges.n; k++)
    {
      item = expr_add (item, expr_times (launch->ranges.at[k].end, items));
      items *= launch->ranges.at[k].step;
    }
  for (int k = 0; k < device->accumulators.n; k++)
    shared[k] = new_buffer (
        g->ir, "results",
        (int)items * type_bytes (device->accumulators.at[k]->own->type));

  stmt_vec *block = &launch->body;
  while (items > 1)
    {
      int64_t gatherers = items > GATHERERS ? GATHERERS : 1;
      for (int k = 0; k < device->accumulators.n; k++)
        {
          const struct accumulator *a = device->accumulators.at[k];
          emit_assign (block, result_at (a, shared[k], item), a->own);
        }
      emit (g->ir, &launch->body, STMT_SYNCHRONISE);
      block = emit_if (&launch->body, expr_with_int (OP_LT, item, gatherers));
      for (int k = 0; k < device->accumulators.n; k++)
        gather (block, device->accumulators.at[k], shared[k],
                expr_plus (item, gatherers), expr_index (g->ir, items),
                gatherers);
      items = gatherers;
    }
  return block;
}

/* Have each group of LAUNCH store its partial result, from number FIRST on. */
static void
store_partials (struct generator *g, struct stmt *launch, int64_t first)
{
  struct expr *group = expr_index (g->ir, 0);
  for (int k = launch->ranges.n - 1; k >= 0; k--)
    {
      const struct range *r = &launch->ranges.at[k];
      group = expr_add (expr_mul (group, expr_plus (r->last, 1)), r->var);
    }
  stmt_vec *block = combine_in_group (g, launch);
  FOR_EACH (a, g->device->accumulators)
    emit_assign (block, result_at (a, a->partials, expr_plus (group, first)),
                 a->own);
}

/* Emit into BLOCK a launch of so many GROUPS, whose work-items share out the
   partial results from number FIRST to before END.  */
static struct stmt *
emit_gathering (struct generator *g, stmt_vec *block, int64_t groups,
                struct expr *first, struct expr *end)
{
  struct stmt *launch
      = emit_with_value (block, STMT_LAUNCH, g->device->session);
  struct range r = { .var = new_index (g->ir, "group"),
                     .end = new_index (g->ir, "item"),
                     .first = expr_index (g->ir, 0),
                     .last = expr_index (g->ir, groups - 1),
                     .step = STAGE_ITEMS };
  VEC_PUSH (g->job->arena, launch->ranges, r);
  first = expr_add (first, expr_add (expr_times (r.var, STAGE_ITEMS), r.end));
  FOR_EACH (a, g->device->accumulators)
    {
      clear_own (&launch->body, a);
      gather (&launch->body, a, a->partials, first, end, groups * STAGE_ITEMS);
    }
  return launch;
}

struct delivery
{
  struct generator *g;
  const struct accumulator *a;
};

/* Combine the result with its target, which has SUBSCRIPTS.  The source's
   order would decide what becomes of an old NaN, and between zeros of both
   signs.  So those are left to the host.  */
static void
deliver (const struct scanner *self, stmt_vec *block, void *user,
         struct expr *const *subscripts)
{
  const struct delivery *d = self->data;
  const struct access *write = d->a->reduction->write;
  const struct update *update = d->a->reduction->update;
  struct expr *own = d->a->own,
              *target = buffer_element (d->g, write->array, write->ref->type,
                                        subscripts);
  (void)user;
  if (update->kind == UPDATE_FLAG)
    {
      emit_store (emit_if (block, expr_with_int (OP_NE, own, 0)), target,
                  update->term);
      return;
    }
  emit_assign (block, own,
               combined (update, emit_var (block, "old", target), own));
  emit_store (block, target, own);
  if (update->kind == UPDATE_EXTREMUM)
    emit_doubt (d->g, block,
                expr_or (expr_binary (OP_NE, own, own),
                         expr_with_int (OP_EQ, bits_of (own),
                                        type_min (scalar_type (
                                            KIND_SIGNED, own->type.bits)))));
}

/* Emit into BLOCK the launches that combine COUNT partial results with the
   targets that the updates at PLACE have.  */
static void
emit_delivery (struct generator *g, stmt_vec *block, struct expr *count,
               const struct place *place)
{
  struct expr *first
      = emit_var (block, "first", expr_index (g->ir, MIDDLE_GROUPS));
  struct expr *end = emit_var (block, "end", expr_add (first, count));
  stmt_vec *many
      = emit_if (block, expr_lt (expr_index (g->ir, ONE_STAGE), count));
  store_partials (g, emit_gathering (g, many, MIDDLE_GROUPS, first, end), 0);
  emit_assign (many, end, first);
  emit_assign (many, first, expr_index (g->ir, 0));

  stmt_vec *last
      = combine_in_group (g, emit_gathering (g, block, 1, first, end));
  FOR_EACH (a, g->device->accumulators)
    {
      isl_set *target = touched_at (a->reduction->write, place);
      FOR_EACH (access, a->reduction->write->array->accesses)
        if (access->is_write && access != a->reduction->write
            && (a->reduction->updates & BIT (access->stmt->id)))
          target = isl_set_union (target, touched_at (access, place));
      scan_set (&(struct scanner){ .emit = deliver,
                                   .job = g->job,
                                   .data = &(struct delivery){ g, a } },
                last, isl_set_coalesce (target), place->context);
    }
}

/* Emit into BLOCK what gives A room for COUNT partial results.  A grid may
   grow from one launch to the next, and the session frees what is outgrown. */
static void
make_room (struct generator *g, stmt_vec *block, const struct accumulator *a,
           struct expr *count)
{
  block = emit_if (block, expr_lt (a->room, count));
  emit_assign (block, a->room, expr_max (count, expr_times (a->room, 2)));
  int size = type_bytes (a->own->type);
  emit_buffer (g, block, a->partials,
               expr_times (expr_plus (a->room, MIDDLE_GROUPS), size), size);
}

/* Emit into BLOCK all of LAUNCH, a statement whose work-items so far only
   update their own results at PLACE.  */
static void
complete_launch (struct generator *g, stmt_vec *block, struct stmt *launch,
                 const struct place *place)
{
  struct expr *count = expr_index (g->ir, 1);
  for (int k = 0; k < launch->ranges.n; k++)
    count = wrapping (
        OP_MUL, count,
        expr_with_int (OP_MAX, expr_plus (launch->ranges.at[k].last, 1), 0));
  count = emit_var (block, "groups", count);
  block = emit_if (block, expr_lt (expr_index (g->ir, 0), count));

  stmt_vec body = { 0 };
  FOR_EACH (a, g->device->accumulators)
    {
      make_room (g, block, a, count);
      clear_own (&body, a);
    }
  emit_all (&body, &launch->body);
  launch->body = body;
  store_partials (g, launch, MIDDLE_GROUPS);
  emit_stmt (block, launch);
  emit_delivery (g, block, count, place);
}

/* Emit STMTS into BLOCK, with each launch among them completed.  */
static void
complete_launches (struct generator *g, stmt_vec *block, stmt_vec stmts,
                   const struct place *place)
{
  FOR_EACH (stmt, stmts)
    if (stmt->kind == STMT_LAUNCH)
      complete_launch (g, block, stmt, place);
    else
      {
        stmt_vec body = stmt->body, otherwise = stmt->otherwise;
        stmt->body = stmt->otherwise = (stmt_vec){ 0 };
        complete_launches (g, &stmt->body, body, place);
        complete_launches (g, &stmt->otherwise, otherwise, place);
        emit_stmt (block, stmt);
      }
}

static struct accumulator *
new_accumulator (struct generator *g, const struct reduction *reduction)
{
  stmt_vec *start = g->device->layout.block;
  struct accumulator *a = NEW (g->job->arena, struct accumulator);
  a->reduction = reduction;
  a->own = ir_new_var (g->ir, VAR_SCALAR,
                       reduction->update->kind == UPDATE_FLAG
                           ? scalar_type (KIND_UNSIGNED, 32)
                           : reduction->write->ref->type,
                       "own");
  a->partials
      = emit_var (start, "partials", expr_zero (g->ir, g->ir->pointer_type));
  a->room = emit_var (start, "room", expr_index (g->ir, 0));
  return a;
}

void
emit_reducing_launch (struct generator *g, __isl_keep isl_schedule_node *node,
                      const struct launch *launch, const struct place *place)
{
  struct device *device = g->device;
  FOR_EACH (reduction, launch->reductions)
    {
      struct accumulator *a = new_accumulator (g, reduction);
      VEC_PUSH (g->job->arena, device->accumulators, a);
      VEC_PUSH (g->job->arena, device->stand_ins,
                (struct stand_in){ reduction->write, a->own, true });
    }
  stmt_vec code = { 0 };
  struct place inner = *place;
  inner.block = &code;
  emit_launch (g, node, launch, &inner);
  device->stand_ins.n -= launch->reductions.n;
  if (job_ok (g->job))
    complete_launches (g, place->block, code, place);
  device->accumulators.n = 0;
}
