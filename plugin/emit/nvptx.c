/* The launches of a kernel, as functions to start on a GPU.

   A prologue finds the arguments, the tiles and the place in the grid.  */

#include "emit/nvptx.h"

enum
{
  TILE_ALIGNMENT = 16,

  /* The driver refuses a module if the parameters of a function exceed 4 KiB.
   */
  MAX_PARAMETERS = 512
};

/* The hardware numbers its blocks and threads in these.  */
#define ID_TYPE scalar_type (KIND_UNSIGNED, 32)

static struct expr *
intrinsic (struct ir *ir, struct type type, const char *name, struct expr *arg)
{
  return expr_library_call (ir, type, name, arg != NULL, &arg);
}

static struct expr *
add_parameter (expr_vec *parameters, struct ir *ir, struct type type,
               const char *name)
{
  struct expr *parameter = ir_new_var (ir, VAR_INPUT, type, name);
  expr_vec_add (parameters, parameter);
  return parameter;
}

static void
emit_place (stmt_vec *block, const struct stmt *grid, expr_vec *parameters)
{
  struct ir *ir = grid->ir;
  for (int k = 0; k < POLYOPT_MAX_DIMS; k++)
    {
      struct expr *first = k ? add_parameter (parameters, ir, ID_TYPE, "first")
                             : expr_zero (ir, ID_TYPE);
      if (k >= grid->ranges.n)
        continue;
      const struct range *r = &grid->ranges.at[k];
      struct expr *dim = expr_index (ir, k);
      struct expr *group = emit_var (
          block, "block", intrinsic (ir, ID_TYPE, NVPTX_BLOCK, dim));
      struct expr *item = emit_var (
          block, "thread", intrinsic (ir, ID_TYPE, NVPTX_THREAD, dim));
      emit_assign (block, r->var,
                   expr_convert (r->var->type, expr_add (group, first)));
      emit_assign (block, r->end, expr_convert (r->end->type, item));
    }
}

static void
emit_arguments (stmt_vec *block, const struct kernel *function,
                expr_vec *parameters)
{
  FOR_EACH (input, function->inputs)
    {
      struct type type
          = input->type.bits < ID_TYPE.bits ? ID_TYPE : input->type;
      struct expr *value = expr_convert (
          slot_type (input->type),
          add_parameter (parameters, input->ir, type, input->var->name));
      if (input->type.kind == KIND_BOOL)
        value = expr_with_int (OP_NE, value, 0);
      else if (first_load_from (function, input))
        value = intrinsic (input->ir, input->type, NVPTX_GLOBAL, value);
      emit_assign (block, input, value);
    }
}

/* Emit into BLOCK the body of FUNCTION, with its tiles in shared memory.  */
static void
emit_body (stmt_vec *block, struct kernel *function)
{
  struct ir *ir = function->ir;
  struct expr *shared = function->shared
      = ir_new_var (ir, VAR_LOCAL, ir->pointer_type, "shared");
  expr_vec tiles = { 0 }, addresses = { 0 };
  int64_t bytes = 0;
  FOR_EACH (var, ir->vars)
    if (var->kind == VAR_BUFFER
        && first_load_from (function, expr_var (ir, var)))
      {
        VEC_PUSH (ir->arena, tiles, expr_var (ir, var));
        VEC_PUSH (ir->arena, addresses, expr_plus (shared, bytes));
        bytes += (var->bytes + TILE_ALIGNMENT - 1) & -TILE_ALIGNMENT;
      }
  if (bytes)
    emit_assign (
        block, shared,
        intrinsic (ir, shared->type, NVPTX_SHARED, expr_index (ir, bytes)));
  emit_replaced (block, &function->body, tiles.n, tiles.at, addresses.at);
}

static void
add_prologue (struct kernel *function)
{
  struct ir *ir = function->ir;
  expr_vec parameters = { 0 };
  stmt_vec body = { 0 };
  emit_place (&body, function->grid, &parameters);
  emit_arguments (&body, function, &parameters);
  emit_body (&body, function);
  function->body = body;
  function->inputs = parameters;
  function->address
      = ir_new_var (ir, VAR_FUNCTION, ir->pointer_type, "function");
}

void
nvptx_prepare (struct job *job, struct kernel *kernel)
{
  struct ir *ir = kernel->ir;
  struct var *table = kernel->program->var;
  table->kind = VAR_BUFFER;
  stmt_vec body = { 0 };
  for (int i = 0; i <= kernel->launches.n; i++)
    {
      struct expr *entry = expr_zero (ir, ir->pointer_type);
      if (i < kernel->launches.n)
        {
          add_prologue (kernel->launches.at[i]);
          entry = kernel->launches.at[i]->address;
          if (kernel->launches.at[i]->inputs.n > MAX_PARAMETERS)
            decline_over (job, NO_ORIGIN, MAX_PARAMETERS,
                          "arguments in a launch");
        }
      emit_assign (
          &body,
          slot_at (expr_plus (kernel->program, table->bytes), entry->type),
          entry);
      table->bytes += type_bytes (entry->type);
    }
  emit_all (&body, &kernel->body);
  kernel->body = body;
}
