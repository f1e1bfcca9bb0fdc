/* Hoisting invariant loads from a loop whose iterations are independent.

   GCC will not vectorise a loop in which a store seems to reach such a load,
   whatever it is told about the dependences.  */

#include "passes/passes.h"

struct hoisting
{
  expr_vec changing; /* The variables that the loop sets.  */
  expr_vec stores;   /* All of the loop's, in order.  */
  int n_earlier;     /* How many precede the current statement's own.  */
  expr_vec loads, values;
  stmt_vec ahead;
};

static void
note_targets (expr_vec *targets, const struct stmt *stmt, enum op op)
{
  if (stmt->kind == STMT_ASSIGN && stmt->target->op == op)
    VEC_PUSH (stmt->ir->arena, *targets, stmt->target);
  FOR_EACH (inner, stmt->body)
    note_targets (targets, inner, op);
  FOR_EACH (inner, stmt->otherwise)
    note_targets (targets, inner, op);
}

/* Whether LOAD is invariant, and a store seems to reach it.  No other
   iteration's store can, but an earlier one of the same iteration might.  */
static bool
is_invariant (const struct hoisting *h, const struct expr *load)
{
  FOR_EACH (var, h->changing)
    if (expr_contains (load, var))
      return false;
  bool is_in_the_way = false;
  for (int i = 0; i < h->stores.n; i++)
    {
      const struct expr *store = h->stores.at[i];
      bool may_reach = store->group <= 0 || store->group == load->group;
      if (store == load || (may_reach && i < h->n_earlier))
        return false;
      is_in_the_way |= may_reach;
    }
  return is_in_the_way && load->group > 0
         && !(load->arg[0]->traits & (HAS_LOAD | HAS_CALL));
}

/* Hoist the invariant loads that E is sure to perform.  */
static void
find_loads (struct hoisting *h, struct expr *e)
{
  if (e->op == OP_LOAD && is_invariant (h, e))
    {
      if (expr_vec_add (&h->loads, e) == h->values.n)
        {
          struct expr *var = ir_new_var (e->ir, VAR_SCALAR, e->type, "fixed");
          emit_assign (&h->ahead, var, e);
          VEC_PUSH (e->ir->arena, h->values, var);
        }
      return;
    }
  for (int i = 0; (e->traits & HAS_LOAD) && i < eager_operands (e); i++)
    find_loads (h, e->arg[i]);
}

void
emit_hoisted (stmt_vec *block, struct stmt *loop)
{
  const struct range *range = &loop->ranges.at[0];
  struct hoisting h = { 0 };
  expr_vec_add (&h.changing, range->var);
  note_targets (&h.changing, loop, OP_VAR);

  note_targets (&h.stores, loop, OP_LOAD);

  stmt_vec body = { 0 };
  FOR_EACH (stmt, loop->body)
    {
      expr_vec own = { 0 };
      note_targets (&own, stmt, OP_LOAD);
      h.loads = h.values = (expr_vec){ 0 };
      if (stmt->kind == STMT_ASSIGN
          || (stmt->kind == STMT_IF && stmt->body.n == 1 && !stmt->otherwise.n
              && stmt->body.at[0]->kind == STMT_ASSIGN))
        find_loads (&h, stmt->value);
      emit_replaced (&body, &(stmt_vec){ &stmt, 1 }, h.loads.n, h.loads.at,
                     h.values.at);
      h.n_earlier += own.n;
    }
  loop->body = body;
  if (h.ahead.n > 0)
    block = emit_if (block, expr_le (range->first, range->last));
  FOR_EACH (stmt, h.ahead)
    VEC_PUSH (loop->ir->arena, *block, stmt);
  VEC_PUSH (loop->ir->arena, *block, loop);
}
