/* Stores without masks.

   "x = a; if (c) x = b;" stores to X anyway, so the second store may put back
   what is there.  Its test then only chooses a value.  */

#include "passes/vector/widen.h"

/* Return the elements that BLOCK always stores to, at addresses that it does
   not change.  */
static expr_vec
sure_stores (const stmt_vec *block)
{
  expr_vec variables = { 0 }, stores = { 0 };
  FOR_EACH (stmt, *block)
    list_targets (stmt, OP_VAR, &variables);
  FOR_EACH (stmt, *block)
    if (stmt->kind == STMT_ASSIGN && stmt->target->op == OP_LOAD
        && !(stmt->target->arg[0]->traits & MAY_TRAP)
        && !expr_contains_any (stmt->target, &variables))
      expr_vec_add (&stores, stmt->target);
  return stores;
}

/* Append to BLOCK the IF statement CHOICE, with a variable in place of each of
   the SURE elements that it stores to.  */
static void
emit_unmasked (struct job *job, stmt_vec *block, struct stmt *choice,
               const expr_vec *sure)
{
  expr_vec stores = { 0 }, accesses = { 0 }, elements = { 0 },
           variables = { 0 };
  stmt_vec after = { 0 };
  list_targets (choice, OP_LOAD, &stores);
  list_accesses (choice, &accesses);
  FOR_EACH (store, stores)
    if (expr_vec_has (sure, store) && has_one_name (job, store, &accesses)
        && !calls_reader (choice))
      expr_vec_add (&elements, store);
  FOR_EACH (element, elements)
    {
      struct expr *var
          = ir_new_var (job->ir, VAR_SCALAR, element->type, "blend");
      emit_assign (block, var, element)->origin = choice->origin;
      emit_assign (&after, element, var)->origin = choice->origin;
      VEC_PUSH (job->arena, variables, var);
    }
  emit_replaced (block, &(stmt_vec){ &choice, 1 }, elements.n, elements.at,
                 variables.at);
  emit_all (block, &after);
}

void
unmask_stores (struct job *job, stmt_vec *block)
{
  expr_vec sure = sure_stores (block);
  stmt_vec result = { 0 };
  FOR_EACH (stmt, *block)
    {
      unmask_stores (job, &stmt->body);
      unmask_stores (job, &stmt->otherwise);
      if (stmt->kind == STMT_IF && sure.n)
        emit_unmasked (job, &result, stmt, &sure);
      else
        emit_stmt (&result, stmt);
    }
  *block = result;
}
