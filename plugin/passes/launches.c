/* Lowering launches to calls of libpolyopt.

   The body of each becomes a function for the device, whose arguments are the
   variables that it uses and does not set.  Those that it loads from stand for
   buffers of the session.  */

#include "passes/passes.h"

struct search
{
  struct expr *pointer, *load;
};

static struct expr *
note_load (struct expr *e, void *data)
{
  struct search *s = data;
  if (!s->load && e->op == OP_LOAD && address_base (e->arg[0]) == s->pointer)
    s->load = e;
  return s->load || !(e->traits & HAS_LOAD) ? e : NULL;
}

struct expr *
first_load_from (const struct kernel *kernel, struct expr *pointer)
{
  struct search s = { pointer, NULL };
  if (pointer->type.kind == KIND_POINTER)
    visit_stmts (&kernel->body, note_load, &s);
  return s.load;
}

bool
stores_to (const stmt_vec *block, const struct expr *pointer)
{
  FOR_EACH (stmt, *block)
    if ((stmt->target && stmt->target->op == OP_LOAD
         && address_base (stmt->target->arg[0]) == pointer)
        || stores_to (&stmt->body, pointer)
        || stores_to (&stmt->otherwise, pointer))
      return true;
  return false;
}

/* Set in IS_SET the variables to which STMT gives a value.  */
static void
note_definitions (bool *is_set, const struct stmt *stmt)
{
  if (stmt->target && stmt->target->op == OP_VAR)
    is_set[stmt->target->var->id] = true;
  for (int i = 0; i < stmt->ranges.n; i++)
    {
      const struct range *r = &stmt->ranges.at[i];
      is_set[r->var->var->id] = true;
      if (r->end)
        is_set[r->end->var->id] = true;
    }
  FOR_EACH (inner, stmt->body)
    note_definitions (is_set, inner);
  FOR_EACH (inner, stmt->otherwise)
    note_definitions (is_set, inner);
}

static struct expr *
note_use (struct expr *e, void *data)
{
  bool *is_used = data;
  if (e->op == OP_VAR)
    is_used[e->var->id] = true;
  return NULL;
}

static struct kernel *
outline_body (const struct stmt *launch)
{
  struct ir *ir = launch->ir;
  struct kernel *function = NEW (ir->arena, struct kernel);
  *function
      = (struct kernel){ .ir = ir, .body = launch->body, .grid = launch };
  bool *is_set = NEW_ARRAY (ir->arena, bool, ir->vars.n),
       *is_used = NEW_ARRAY (ir->arena, bool, ir->vars.n);
  note_definitions (is_set, launch);
  visit_stmts (&launch->body, note_use, is_used);
  FOR_EACH (var, ir->vars)
    if (is_used[var->id] && !is_set[var->id] && var->kind != VAR_BUFFER)
      expr_vec_add (&function->inputs, expr_var (ir, var));
  return function;
}

/* Emit into BLOCK the filling of DESCRIPTOR, a struct polyopt_launch, for
   FUNCTION, which has NUMBER.  */
static void
describe_launch (stmt_vec *block, struct expr *descriptor,
                 const struct kernel *function, int number)
{
  struct ir *ir = function->ir;
  const struct stmt *grid = function->grid;
  EMIT_FIELD (block, descriptor, polyopt_launch, kernel,
              expr_index (ir, number));
  for (int k = 0; k < POLYOPT_MAX_DIMS; k++)
    {
      const struct range *r = k < grid->ranges.n ? &grid->ranges.at[k] : NULL;
      struct expr *at = expr_plus (descriptor, k * (int64_t)sizeof (int64_t));
      EMIT_FIELD (block, at, polyopt_launch, groups,
                  r ? expr_plus (r->last, 1) : expr_index (ir, 1));
      EMIT_FIELD (block, at, polyopt_launch, items,
                  expr_index (ir, r ? r->step : 1));
    }
  EMIT_FIELD (block, descriptor, polyopt_launch, arguments,
              expr_index (ir, function->inputs.n));

  int bytes = sizeof (struct polyopt_launch);
  FOR_EACH (input, function->inputs)
    {
      struct expr *at = expr_plus (descriptor, bytes);
      struct expr *slot
          = slot_at (expr_plus (at, offsetof (struct polyopt_argument, value)),
                     input->type);
      EMIT_FIELD (block, at, polyopt_argument, bytes,
                  expr_index (ir, first_load_from (function, input)
                                      ? 0
                                      : type_bytes (input->type)));
      emit_assign (block, slot, expr_convert (slot->type, input));
      bytes += sizeof (struct polyopt_argument);
    }
  if (descriptor->var->bytes < bytes)
    descriptor->var->bytes = bytes;
}

static void
lower_block (struct kernel *kernel, struct expr *descriptor, stmt_vec *block)
{
  stmt_vec result = { 0 };
  FOR_EACH (stmt, *block)
    if (stmt->kind == STMT_LAUNCH)
      {
        struct kernel *function = outline_body (stmt);
        describe_launch (&result, descriptor, function, kernel->launches.n);
        VEC_PUSH (kernel->ir->arena, kernel->launches, function);
        emit_call (&result, "polyopt_device_launch", 2,
                   (struct expr *[]){ stmt->value, descriptor });
      }
    else
      {
        lower_block (kernel, descriptor, &stmt->body);
        lower_block (kernel, descriptor, &stmt->otherwise);
        VEC_PUSH (kernel->ir->arena, result, stmt);
      }
  *block = result;
}

void
outline_launches (struct job *job, struct kernel *kernel)
{
  (void)job;
  if (kernel->program)
    lower_block (kernel, new_buffer (kernel->ir, "launch", 0), &kernel->body);
}
