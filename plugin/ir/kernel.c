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
  VEC_PUSH (
      var->ir->arena, stmt->ranges,
      (struct range){ .var = var, .first = first, .last = last, .step = 1 });
  return stmt;
}

struct stmt *
emit_call (stmt_vec *block, const char *name, int n_args,
           struct expr *const *args)
{
  return emit_with_value (
      block, STMT_CALL,
      expr_library_call (args[0]->ir, BOOL_TYPE, name, n_args, args));
}

void
emit_stmt (stmt_vec *block, struct stmt *stmt)
{
  VEC_PUSH (stmt->ir->arena, *block, stmt);
}

void
emit_all (stmt_vec *block, const stmt_vec *stmts)
{
  FOR_EACH (stmt, *stmts)
    VEC_PUSH (stmt->ir->arena, *block, stmt);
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

struct expr *
new_text (struct ir *ir, const char *hint, const char *text)
{
  struct expr *address = ir_new_var (ir, VAR_TEXT, ir->pointer_type, hint);
  address->var->text = text;
  return address;
}

struct expr *
field_at (struct expr *base, size_t offset)
{
  return expr_load (INDEX_TYPE, expr_plus (base, (int64_t)offset), 0);
}

struct expr *
task_field (const struct stmt *loop, size_t offset)
{
  return field_at (loop->target, offset);
}

struct type
slot_type (struct type type)
{
  if (type.kind == KIND_BOOL)
    type.kind = KIND_UNSIGNED;
  return type;
}

struct expr *
slot_at (struct expr *address, struct type type)
{
  return expr_load (slot_type (type), address, 0);
}

static void
rewrite_if_any (struct expr **e,
                struct expr *(*replace) (struct expr *, void *), void *data)
{
  if (*e)
    *e = expr_rewrite (*e, replace, data);
}

void
emit_rewritten (stmt_vec *block, const stmt_vec *stmts,
                struct expr *(*replace) (struct expr *, void *), void *data)
{
  FOR_EACH (stmt, *stmts)
    {
      struct stmt *copy = emit (stmt->ir, block, stmt->kind);
      *copy = *stmt;
      copy->body = copy->otherwise = (stmt_vec){ 0 };
      copy->ranges.at = NULL;
      copy->ranges.n = 0;
      copy->shared = (expr_vec){ 0 };
      FOR_EACH (var, stmt->shared)
        expr_vec_add (&copy->shared, var);
      rewrite_if_any (&copy->target, replace, data);
      rewrite_if_any (&copy->value, replace, data);
      rewrite_if_any (&copy->work, replace, data);
      rewrite_if_any (&copy->tasks, replace, data);
      for (int i = 0; i < stmt->ranges.n; i++)
        {
          struct range range = stmt->ranges.at[i];
          rewrite_if_any (&range.first, replace, data);
          rewrite_if_any (&range.last, replace, data);
          rewrite_if_any (&range.weight[0], replace, data);
          rewrite_if_any (&range.weight[1], replace, data);
          VEC_PUSH (stmt->ir->arena, copy->ranges, range);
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

void
visit_stmts (const stmt_vec *stmts,
             struct expr *(*visit) (struct expr *, void *), void *data)
{
  emit_rewritten (&(stmt_vec){ 0 }, stmts, visit, data);
}

void
walk_stmt (const struct stmt *stmt,
           void (*visit) (const struct stmt *, void *), void *data)
{
  visit (stmt, data);
  FOR_EACH (inner, stmt->body)
    walk_stmt (inner, visit, data);
  FOR_EACH (inner, stmt->otherwise)
    walk_stmt (inner, visit, data);
}

void
list_targets (const struct stmt *stmt, enum op op, expr_vec *targets)
{
  if (stmt->kind == STMT_ASSIGN && stmt->target->op == op)
    VEC_PUSH (stmt->ir->arena, *targets, stmt->target);
  FOR_EACH (inner, stmt->body)
    list_targets (inner, op, targets);
  FOR_EACH (inner, stmt->otherwise)
    list_targets (inner, op, targets);
}

static struct expr *
add_access (struct expr *e, void *loads)
{
  if (e->op == OP_LOAD)
    expr_vec_add (loads, e);
  return e->traits & HAS_LOAD ? NULL : e;
}

void
list_accesses (const struct stmt *stmt, expr_vec *loads)
{
  visit_stmts (&(stmt_vec){ (struct stmt **)&stmt, 1 }, add_access, loads);
}
