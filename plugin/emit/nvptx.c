/* The launches of a kernel, as functions to start on a GPU.

   libpolyopt gives them one pointer, and a row of blocks that are rows of
   threads.  A prologue finds the arguments, the tiles and the place in the
   grid.  */

#include "emit/nvptx.h"

enum
{
  TILE_ALIGNMENT = 16
};

/* The hardware numbers its blocks and threads in these.  */
#define ID_TYPE scalar_type (KIND_UNSIGNED, 32)

static struct expr *
intrinsic (struct ir *ir, struct type type, const char *name, struct expr *arg)
{
  return expr_library_call (ir, type, name, arg != NULL, &arg);
}

static void
emit_arguments (stmt_vec *block, const struct kernel *function,
                struct expr *frame)
{
  int64_t offset = sizeof (struct polyopt_frame);
  FOR_EACH (input, function->inputs)
    {
      struct expr *value = slot_at (expr_plus (frame, offset), input->type);
      if (input->type.kind == KIND_BOOL)
        value = expr_with_int (OP_NE, value, 0);
      else if (first_load_from (function, input))
        value = intrinsic (input->ir, input->type, NVPTX_GLOBAL, value);
      emit_assign (block, input, value);
      offset += sizeof (int64_t);
    }
}

/* Emit into BLOCK the setting of VAR to the lowest digit of *NUMBER in RADIX,
   and drop that digit.  Without a RADIX it is the only one.  */
static void
take_digit (stmt_vec *block, struct expr *var, struct expr **number,
            struct expr *radix)
{
  emit_assign (
      block, var,
      expr_to_index (radix ? expr_binary (OP_REM, *number, radix) : *number));
  if (radix)
    *number = emit_var (block, "rest", expr_binary (OP_DIV, *number, radix));
}

static void
emit_place (stmt_vec *block, const struct stmt *grid, struct expr *frame)
{
  struct ir *ir = grid->ir;
  struct expr *group
      = emit_var (block, "block", intrinsic (ir, ID_TYPE, NVPTX_BLOCK, NULL));
  struct expr *item = emit_var (block, "thread",
                                intrinsic (ir, ID_TYPE, NVPTX_THREAD, NULL));
  for (int k = 0; k < grid->ranges.n; k++)
    {
      const struct range *r = &grid->ranges.at[k];
      bool is_last = k == grid->ranges.n - 1;
      size_t at
          = offsetof (struct polyopt_frame, groups) + k * sizeof (int64_t);
      take_digit (block, r->var, &group,
                  is_last ? NULL
                          : expr_convert (ID_TYPE, field_at (frame, at)));
      take_digit (block, r->end, &item,
                  is_last ? NULL : expr_int (ir, ID_TYPE, r->step));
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
  struct expr *frame = ir_new_var (ir, VAR_INPUT, ir->pointer_type, "frame");
  stmt_vec body = { 0 };
  emit_arguments (&body, function, frame);
  emit_place (&body, function->grid, frame);
  emit_body (&body, function);
  function->body = body;
  function->inputs = (expr_vec){ 0 };
  expr_vec_add (&function->inputs, frame);
  function->address
      = ir_new_var (ir, VAR_FUNCTION, ir->pointer_type, "function");
}

void
nvptx_prepare (struct kernel *kernel)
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
