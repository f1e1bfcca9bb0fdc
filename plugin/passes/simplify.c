/* Folding the bounds of a kernel's loops, and unrolling them.

   Within a loop its variable has a known range.  That decides comparisons,
   and with them minima, maxima and conditions.  */

#include "passes/passes.h"
#include "ir/poly.h"

/* The ranges of the enclosing loops, innermost first.  */
struct scope
{
  const struct range *range;
  const struct scope *outer;
};

/* Whether P is known not to be negative in SCOPE.  */
static bool
is_nonnegative (const struct poly *p, const struct scope *scope)
{
  int64_t value;
  if (poly_is_constant (p, &value))
    return value >= 0;
  if (!scope
      || !poly_is_constant (poly_coefficient (p, scope->range->var), &value))
    return false;
  if (value != 0)
    {
      const struct range *r = scope->range;
      const struct poly *slack = poly_sub (
          poly_atom (r->var), poly_of_index (value > 0 ? r->first : r->last));
      p = poly_sub (p, poly_scale (slack, value));
    }
  return is_nonnegative (p, scope->outer);
}

/* Whether A + GAP is known to be at most B in SCOPE.  */
static bool
is_at_most (struct expr *a, int gap, struct expr *b, const struct scope *scope)
{
  const struct poly *least
      = poly_add (poly_of_index (a), poly_constant (a->ir, gap));
  return is_nonnegative (poly_sub (poly_of_index (b), least), scope);
}

static struct expr *
fold_in_scope (struct expr *e, void *data)
{
  const struct scope *scope = data;
  if (e->n_args == 0)
    return e;
  struct expr *args[MAX_OPERANDS] = { e->arg[0], e->arg[1] };
  for (int i = 0; i < e->n_args; i++)
    args[i] = fold_in_scope (e->arg[i], data);
  if (e->op == OP_LOAD)
    args[0] = expr_collect (args[0]);

  bool is_strict = e->op == OP_LT;
  bool is_test = is_strict || e->op == OP_LE;
  if ((is_test || e->op == OP_MIN || e->op == OP_MAX)
      && same_type (args[0]->type, INDEX_TYPE)
      && !((args[0]->traits | args[1]->traits) & DEPENDS_ON_DATA))
    {
      if (is_at_most (args[0], is_strict, args[1], scope))
        return is_test ? expr_bool (e->ir, true) : args[e->op == OP_MAX];
      if (is_at_most (args[1], e->op == OP_LE, args[0], scope))
        return is_test ? expr_bool (e->ir, false) : args[e->op == OP_MIN];
    }
  return expr_rebuild (e, args);
}

static void simplify_block (stmt_vec *out, const stmt_vec *block,
                            const struct scope *scope);

/* Replace BLOCK with its simpler form.  */
static void
simplify_in_place (stmt_vec *block, const struct scope *scope)
{
  stmt_vec result = { 0 };
  simplify_block (&result, block, scope);
  *block = result;
}

static void
simplify_for (stmt_vec *out, struct stmt *loop, const struct scope *scope)
{
  struct range *r = &loop->ranges.at[0];
  r->first = expr_collect (fold_in_scope (r->first, (void *)scope));
  r->last = expr_collect (fold_in_scope (r->last, (void *)scope));
  if (is_at_most (r->last, 1, r->first, scope))
    return;
  simplify_in_place (&loop->body, &(struct scope){ r, scope });
  if (loop->body.n == 0)
    return;

  int64_t span;
  if (!poly_is_constant (poly_of_index (expr_sub (r->last, r->first)), &span)
      || span / r->step >= (loop->unroll ? loop->unroll : 1))
    {
      emit_stmt (out, loop);
      return;
    }
  for (int64_t offset = 0; offset <= span; offset += r->step)
    {
      stmt_vec copy = { 0 };
      emit_replaced (&copy, &loop->body, loop->slot ? 2 : 1,
                     (struct expr *[]){ r->var, loop->slot },
                     (struct expr *[]){ expr_plus (r->first, offset),
                                        expr_index (loop->ir, 0) });
      simplify_block (out, &copy, scope);
    }
}

/* Append the simpler form of BLOCK to OUT.  */
static void
simplify_block (stmt_vec *out, const stmt_vec *block,
                const struct scope *scope)
{
  FOR_EACH (stmt, *block)
    {
      if (stmt->target)
        stmt->target = fold_in_scope (stmt->target, (void *)scope);
      if (stmt->value)
        stmt->value = fold_in_scope (stmt->value, (void *)scope);

      if (stmt->kind == STMT_FOR)
        simplify_for (out, stmt, scope);
      else if (stmt->kind == STMT_IF && stmt->value
               && stmt->value->op == OP_CONST)
        simplify_block (
            out, stmt->value->value ? &stmt->body : &stmt->otherwise, scope);
      else
        {
          simplify_in_place (&stmt->body, scope);
          simplify_in_place (&stmt->otherwise, scope);
          if (stmt->kind != STMT_IF || stmt->body.n || stmt->otherwise.n)
            VEC_PUSH (stmt->ir->arena, *out, stmt);
        }
    }
}

void
simplify_kernel (struct job *job, struct kernel *kernel)
{
  (void)job;
  simplify_in_place (&kernel->body, NULL);
}
