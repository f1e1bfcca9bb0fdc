/* Building and copying the statements of a kernel.  */

#include "ir/kernel.h"

struct stmt *
emit (struct ir *ir, stmt_vec *block, enum stmt_kind kind)
{
  struct stmt *stmt = NEW (ir->arena, struct stmt);
  stmt->ir = ir;
  stmt->kind = kind;
  VEC_PUSH (ir->arena, *block, stmt);
  return stmt;
}

struct stmt *
emit_with_value (stmt_vec *block, enum stmt_kind kind, struct expr *value)
{
  struct stmt *stmt = emit (value->ir, block, kind);
  stmt->value = value;
  return stmt;
}

struct stmt *
emit_assign (stmt_vec *block, struct expr *target, struct expr *value)
{
  struct stmt *stmt = emit_with_value (block, STMT_ASSIGN, value);
  stmt->target = target;
  return stmt;
}

struct stmt *
emit_for (stmt_vec *block, struct expr *var, struct expr *first,
          struct expr *last)
{
  struct stmt *stmt = emit (var->ir, block, STMT_FOR);
  VEC_PUSH (var->ir->arena, stmt->ranges,
            (struct range){ var, first, last, 1 });
  return stmt;
}

stmt_vec *
emit_if (stmt_vec *block, struct expr *condition)
{
  if (expr_is (condition, true))
    return block;
  return &emit_with_value (block, STMT_IF, condition)->body;
}

struct expr *
emit_var (stmt_vec *block, const char *hint, struct expr *value)
{
  struct expr *var = ir_new_var (value->ir, VAR_LOCAL, value->type, hint);
  emit_assign (block, var, value);
  return var;
}

struct expr *
emit_let (stmt_vec *block, const char *hint, struct expr *value)
{
  return value->op == OP_CONST ? value : emit_var (block, hint, value);
}

struct expr *
new_index (struct ir *ir, const char *hint)
{
  return ir_new_var (ir, VAR_LOCAL, INDEX_TYPE, hint);
}

struct expr *
new_buffer (struct ir *ir, const char *hint, int bytes)
{
  struct expr *buffer = ir_new_var (ir, VAR_BUFFER, ir->pointer_type, hint);
  buffer->var->bytes = bytes;
  return buffer;
}

void
emit_rewritten (stmt_vec *block, const stmt_vec *stmts,
                struct expr *(*replace) (struct expr *, void *), void *data)
{
  FOR_EACH (stmt, *stmts)
    {
      struct ir *ir = stmt->ir;
      struct stmt *copy = emit (ir, block, stmt->kind);
      copy->origin = stmt->origin;
      copy->text = stmt->text;
      copy->simd = stmt->simd;
      copy->unroll = stmt->unroll;
      if (stmt->target)
        copy->target = expr_rewrite (stmt->target, replace, data);
      if (stmt->value)
        copy->value = expr_rewrite (stmt->value, replace, data);
      for (int i = 0; i < stmt->ranges.n; i++)
        {
          struct range range = stmt->ranges.at[i];
          range.first = expr_rewrite (range.first, replace, data);
          range.last = expr_rewrite (range.last, replace, data);
          VEC_PUSH (ir->arena, copy->ranges, range);
        }
      for (int i = 0; i < stmt->reductions.n; i++)
        {
          struct reduction reduction = stmt->reductions.at[i];
          reduction.target = expr_rewrite (reduction.target, replace, data);
          VEC_PUSH (ir->arena, copy->reductions, reduction);
        }
      emit_rewritten (&copy->body, &stmt->body, replace, data);
      emit_rewritten (&copy->otherwise, &stmt->otherwise, replace, data);
    }
}

void
emit_replaced (stmt_vec *block, const stmt_vec *stmts, int n,
               struct expr *const *from, struct expr *const *to)
{
  emit_rewritten (block, stmts, expr_substitute,
                  &(struct substitution){ n, from, to });
}
