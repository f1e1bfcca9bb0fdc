/* Lowering parallel loops to calls of libpolyopt, or else by openmp.c.

   The body of each becomes a function of its own.  The variables that it takes
   from outside go to it by value, in a buffer.  */

#include "passes/tasks.h"

#include "passes/passes.h"

#include <stddef.h>

enum
{
  SLOT_BYTES = 8
};

struct lowering
{
  struct kernel *kernel;
  struct ir *ir;
  bool *is_outside; /* By variable: the kernel itself gives it a value.  */
  struct expr *descriptor, *captured;

  /* Under OpenMP, THREADS is the size of the team that is open.  */
  bool uses_openmp;
  struct expr *threads, *progress;
};

/* Note the variables that BLOCK sets, outside its parallel loops.  */
static void
note_outside (struct lowering *l, const stmt_vec *block)
{
  FOR_EACH (stmt, *block)
    if (stmt->kind != STMT_PARALLEL)
      {
        if (stmt->target && stmt->target->op == OP_VAR)
          l->is_outside[stmt->target->var->id] = true;
        if (stmt->kind == STMT_FOR)
          l->is_outside[stmt->ranges.at[0].var->var->id] = true;
        note_outside (l, &stmt->body);
        note_outside (l, &stmt->otherwise);
      }
}

struct captures
{
  const struct lowering *l;
  expr_vec vars;
};

static struct expr *
note_capture (struct expr *e, void *data)
{
  struct captures *c = data;
  if (e->op == OP_VAR && c->l->is_outside[e->var->id])
    expr_vec_add (&c->vars, e);
  return NULL;
}

/* Return the slot number I at BASE, for VAR.  */
static struct expr *
slot (struct expr *base, int i, const struct expr *var)
{
  return slot_at (expr_plus (base, (int64_t)i * SLOT_BYTES), var->type);
}

/* Make a task of the body of LOOP.  Emit into BLOCK the filling of the buffer
   that it takes, and return the task.  */
static struct kernel *
outline_body (struct lowering *l, stmt_vec *block, const struct stmt *loop)
{
  struct ir *ir = l->ir;
  struct kernel *task = NEW (ir->arena, struct kernel);
  task->ir = ir;
  task->address = ir_new_var (ir, VAR_FUNCTION, ir->pointer_type, "body");
  struct expr *input = ir_new_var (ir, VAR_INPUT, ir->pointer_type, "shared");
  expr_vec_add (&task->inputs, input);
  expr_vec_add (&task->inputs, loop->target);
  VEC_PUSH (ir->arena, l->kernel->tasks, task);

  struct captures c = { .l = l };
  visit_stmts (&loop->body, note_capture, &c);
  for (int i = 0; i < c.vars.n; i++)
    {
      struct expr *var = c.vars.at[i], *out = slot (l->captured, i, var),
                  *in = slot (input, i, var);
      emit_assign (block, out, expr_convert (out->type, var));
      emit_assign (&task->body, var,
                   var->type.kind == KIND_BOOL ? expr_with_int (OP_NE, in, 0)
                                               : in);
    }
  if (l->captured->var->bytes < c.vars.n * SLOT_BYTES)
    l->captured->var->bytes = c.vars.n * SLOT_BYTES;

  for (int k = 0; k < loop->ranges.n; k++)
    {
      size_t at = k * sizeof (int64_t);
      emit_assign (
          &task->body, loop->ranges.at[k].var,
          task_field (loop, offsetof (struct polyopt_task, first) + at));
      emit_assign (
          &task->body, loop->ranges.at[k].end,
          task_field (loop, offsetof (struct polyopt_task, last) + at));
    }
  emit_all (&task->body, &loop->body);
  return task;
}

/* Emit into BLOCK the filling of the struct polyopt_loop for LOOP.  */
static void
describe_loop (struct lowering *l, stmt_vec *block, const struct stmt *loop)
{
  EMIT_FIELD (block, l->descriptor, polyopt_loop, sharing,
              expr_index (l->ir, loop->sharing));
  EMIT_FIELD (block, l->descriptor, polyopt_loop, work, loop->work);
  EMIT_FIELD (block, l->descriptor, polyopt_loop, tasks, loop->tasks);
  EMIT_FIELD (block, l->descriptor, polyopt_loop, dims,
              expr_index (l->ir, loop->ranges.n));
  for (int k = 0; k < loop->ranges.n; k++)
    {
      const struct range *r = &loop->ranges.at[k];
      struct expr *range
          = expr_plus (l->descriptor, offsetof (struct polyopt_loop, range)
                                          + k * sizeof (struct polyopt_range));
      EMIT_FIELD (block, range, polyopt_range, first, r->first);
      EMIT_FIELD (block, range, polyopt_range, last, r->last);
      EMIT_FIELD (block, range, polyopt_range, first_weight, r->weight[0]);
      EMIT_FIELD (block, range, polyopt_range, last_weight, r->weight[1]);
    }
}

static void
lower_block (struct lowering *l, stmt_vec *block)
{
  stmt_vec result = { 0 };
  FOR_EACH (stmt, *block)
    if (stmt->kind == STMT_PARALLEL && l->uses_openmp)
      {
        struct outlined o = { stmt, outline_body (l, &result, stmt),
                              l->captured, l->progress };
        lower_block (l, &o.task->body);
        emit_openmp_loop (&result, &o, l->threads);
      }
    else if (stmt->kind == STMT_PARALLEL)
      {
        describe_loop (l, &result, stmt);
        struct expr *body = outline_body (l, &result, stmt)->address;
        emit_call (&result, "polyopt_run", 4,
                   (struct expr *[]){ stmt->value, l->descriptor, body,
                                      l->captured });
      }
    else if (!l->uses_openmp || !emit_openmp_call (&result, stmt, &l->threads))
      {
        lower_block (l, &stmt->body);
        lower_block (l, &stmt->otherwise);
        VEC_PUSH (l->ir->arena, result, stmt);
      }
  *block = result;
}

void
outline_tasks (struct job *job, struct kernel *kernel)
{
  struct ir *ir = kernel->ir;
  struct lowering l = { .kernel = kernel,
                        .ir = ir,
                        .uses_openmp = uses_openmp (job->options) };
  l.descriptor = new_buffer (ir, "loop", sizeof (struct polyopt_loop));
  l.captured = new_buffer (ir, "captured", SLOT_BYTES);
  if (l.uses_openmp)
    l.progress = new_buffer (ir, "progress", 0);
  l.is_outside = NEW_ARRAY (ir->arena, bool, ir->vars.n);
  FOR_EACH (input, kernel->inputs)
    l.is_outside[input->var->id] = true;
  note_outside (&l, &kernel->body);
  lower_block (&l, &kernel->body);
}
