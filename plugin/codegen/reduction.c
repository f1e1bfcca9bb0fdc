/* Code for parallel reductions.

   Each task updates a copy of the whole array or scalar, which starts as the
   identity.  The copies are combined in the order of the tasks, skipping the
   elements that are still the identity: the source may never touch those.
   A single task needs no copy.  */

#include "codegen/scratch.h"
#include "codegen/threads.h"

enum
{
  MAX_TASKS = 64,
  MAX_COPIES_BYTES = 32 << 20,
  COPY_ALIGNMENT = 128,

  /* A task has at least this much work for each element of its copies.  */
  WORK_PER_ELEMENT = 32
};

struct partial
{
  struct expr *base, *offset, *bytes; /* The memory that a copy stands for. */
  struct expr *copies, *stride, *most_tasks;
  struct expr *current; /* Within a task: its own copy.  */
};

static struct partial *
partial_of (const struct generator *g, const struct statement *stmt)
{
  return &g->partials[last_assignment (stmt)->write->array->id];
}

/* Return the element at OFFSET from COPY, one of the copies for STMT.  */
static struct expr *
in_copy (struct generator *g, const struct statement *stmt, struct expr *copy,
         struct expr *offset)
{
  return expr_load (
      last_assignment (stmt)->target->type, expr_add (copy, offset),
      scratch_group (g, SIDES + last_assignment (stmt)->write->array->id));
}

/* Plan the copies for STMT, which may take ROOM bytes together.  */
static void
plan_copies (struct generator *g, stmt_vec *block,
             const struct statement *stmt, int64_t room)
{
  const struct array *array = last_assignment (stmt)->write->array;
  struct partial *p = partial_of (g, stmt);
  struct expr *zero = expr_index (g->ir, 0);
  if (array->kind == ARRAY_SCALAR)
    {
      p->base = scalar_memory (g, array, &p->bytes);
      p->offset = zero;
      if (!p->base)
        {
          decline (g->job, REASON_INVALID_KERNEL, stmt->origin);
          return;
        }
    }
  else
    {
      struct interval span = interval_of (g->guard, NULL, array);
      struct expr *exists = expr_lt (span.first, span.end);
      p->base = address_base (last_assignment (stmt)->target->arg[0]);
      p->offset
          = emit_var (block, "offset",
                      wrapping (OP_SUB, span.first, expr_to_index (p->base)));
      p->bytes = emit_var (
          block, "bytes",
          expr_select (exists, wrapping (OP_SUB, span.end, span.first), zero));
    }
  p->stride
      = emit_let (block, "stride",
                  expr_with_int (OP_BIT_AND,
                                 wrapping (OP_ADD, p->bytes,
                                           expr_index (g->ir, COPY_ALIGNMENT)),
                                 -COPY_ALIGNMENT));
  emit_refusal (g->job, block, expr_le (p->stride, zero), ASSUME_MEMORY);
  p->most_tasks = emit_let (
      block, "tasks",
      expr_with_int (OP_MIN,
                     expr_binary (OP_DIV, expr_index (g->ir, room), p->stride),
                     MAX_TASKS));

  expr_vec factors = { 0 };
  VEC_PUSH (g->job->arena, factors, p->stride);
  VEC_PUSH (g->job->arena, factors, p->most_tasks);
  p->copies = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "partials");
  request_memory (
      g, (struct request){ .pointer = p->copies, .factors = factors });
}

/* Whether the tasks of SCHEDULE have copies of ARRAY.  */
static bool
is_reduced (const struct schedule *schedule, const struct array *array)
{
  FOR_EACH (t, schedule->threadings)
    FOR_EACH (stmt, t->reductions)
      if (last_assignment (stmt)->write->array == array)
        return true;
  return false;
}

void
plan_partial_results (struct generator *g, stmt_vec *block)
{
  g->partials = NEW_ARRAY (g->job->arena, struct partial, g->scop->arrays.n);
  int n_arrays = 0;
  FOR_EACH (array, g->scop->arrays)
    n_arrays += (array_is_in_memory (array) || array->rank > 0)
                && is_reduced (g->schedule, array);
  int64_t room = MAX_COPIES_BYTES / (n_arrays ? n_arrays : 1);
  FOR_EACH (t, g->schedule->threadings)
    FOR_EACH (stmt, t->reductions)
      if (!partial_of (g, stmt)->copies && job_ok (g->job))
        plan_copies (g, block, stmt, room);
}

struct expr *
count_reducing_tasks (struct generator *g, const struct threading *t,
                      stmt_vec *block, struct expr *slices, struct expr *work)
{
  struct expr *most = slices,
              *least_work = expr_index (g->ir, POLYOPT_LOOP_GRAIN);
  FOR_EACH (stmt, t->reductions)
    {
      const struct partial *p = partial_of (g, stmt);
      most = expr_min (most, p->most_tasks);
      least_work = expr_add (
          least_work,
          expr_times (
              expr_with_int (OP_MIN, p->bytes, MAX_COPIES_BYTES),
              WORK_PER_ELEMENT
                  / type_bytes (last_assignment (stmt)->target->type)));
    }
  most = emit_var (block, "most",
                   expr_min (most, expr_binary (OP_DIV, work, least_work)));

  /* A power of two shares out evenly among the usual numbers of threads.  */
  struct expr *tasks = emit_var (block, "tasks", expr_index (g->ir, 1));
  struct expr *twice = expr_times (tasks, 2);
  emit_assign (
      &emit_with_value (block, STMT_WHILE, expr_le (twice, most))->body, tasks,
      twice);
  return tasks;
}

/* Open in *BLOCK a loop over the elements of the copies for STMT.  Return the
   offset of one.  */
static struct expr *
open_elements (struct generator *g, const struct statement *stmt,
               stmt_vec **block, enum simd simd)
{
  int size = type_bytes (last_assignment (stmt)->target->type);
  struct expr *offset = new_index (g->ir, "offset");
  struct stmt *loop
      = emit_for (*block, offset, expr_index (g->ir, 0),
                  expr_plus (partial_of (g, stmt)->bytes, -size));
  loop->ranges.at[0].step = size;
  loop->simd = simd;
  *block = &loop->body;
  return offset;
}

static struct expr *
has_copies (struct expr *tasks)
{
  return expr_lt (expr_index (tasks->ir, 1), tasks);
}

void
emit_partial_results (struct generator *g, const struct threading *t,
                      stmt_vec *block, struct expr *number, struct expr *tasks)
{
  FOR_EACH (stmt, t->reductions)
    {
      struct partial *p = partial_of (g, stmt);
      p->current = emit_var (block, "partial", expr_add (p->base, p->offset));
      stmt_vec *body = emit_if (block, has_copies (tasks));
      emit_assign (body, p->current,
                   expr_add (p->copies, expr_mul (number, p->stride)));
      struct expr *offset = open_elements (g, stmt, &body, SIMD_INDEPENDENT);
      emit_assign (body, in_copy (g, stmt, p->current, offset),
                   expr_identity (g->ir, reduction_op (g->job, stmt),
                                  last_assignment (stmt)->target->type));
    }
}

struct expr *
divert_to_partial_result (struct generator *g, const struct statement *stmt,
                          struct expr *target)
{
  const struct partial *p = partial_of (g, stmt);
  if (!p->current || !sole_assignment (stmt))
    return target;
  return in_copy (g, stmt, p->current,
                  expr_sub (address_offset (target->arg[0]), p->offset));
}

void
emit_combination (struct generator *g, const struct threading *t,
                  stmt_vec *block, struct expr *tasks)
{
  FOR_EACH (stmt, t->reductions)
    {
      struct partial *p = partial_of (g, stmt);
      struct type type = last_assignment (stmt)->target->type,
                  bits = scalar_type (KIND_UNSIGNED, type.bits);
      enum op op = reduction_op (g->job, stmt);
      p->current = NULL;

      struct expr *task = new_index (g->ir, "task");
      stmt_vec *body = &emit_for (emit_if (block, has_copies (tasks)), task,
                                  expr_index (g->ir, 0), expr_plus (tasks, -1))
                            ->body;
      struct expr *offset = open_elements (g, stmt, &body, SIMD_NEVER);
      struct expr *part
          = emit_var (body, "part",
                      in_copy (g, stmt, p->copies,
                               expr_add (expr_mul (task, p->stride), offset)));
      struct expr *total
          = expr_load (type, expr_add (p->base, expr_add (p->offset, offset)),
                       last_assignment (stmt)->write->array->id + 1);
      body = emit_if (
          body, expr_binary (OP_NE, expr_typed (OP_BITCAST, bits, part),
                             expr_typed (OP_BITCAST, bits,
                                         expr_identity (g->ir, op, type))));
      emit_assign (body, total,
                   without_overflow (expr_binary (op, total, part)));
    }
}
