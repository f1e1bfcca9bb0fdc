/* Scalar replacement, and the motion of invariant code.

   GCC does both for its own loops, but vectors of distant elements are made
   too late for that.  */

#include "passes/loops.h"

static int
occurrences (const expr_vec *vec, const struct expr *e)
{
  int count = 0;
  FOR_EACH (member, *vec)
    count += member == e;
  return count;
}

/* Move to AHEAD the variables to which LOOP always gives the same value.  */
static void
hoist_invariants (stmt_vec *ahead, struct stmt *loop)
{
  struct effects effects = effects_of (loop);
  stmt_vec rest = { 0 };
  FOR_EACH (stmt, loop->body)
    if (stmt->kind == STMT_ASSIGN && stmt->target->op == OP_VAR
        && (stmt->value->traits & HAS_CALL)
        && is_invariant (&effects, stmt->value)
        && !stmts_mention (&rest, stmt->target)
        && occurrences (&effects.variables, stmt->target) == 1
        && !expr_vec_has (&loop->shared, stmt->target))
      emit_stmt (ahead, stmt);
    else
      emit_stmt (&rest, stmt);
  loop->body = rest;
}

/* Whether each iteration of LOOP stores to ELEMENT.  */
static bool
always_stores (const struct stmt *loop, const struct expr *element)
{
  FOR_EACH (stmt, loop->body)
    if (stmt->kind == STMT_ASSIGN && stmt->target == element)
      return true;
  return false;
}

/* Whether ELEMENT is stored whenever LOOP, which is OWNER or is within it, has
   an iteration.  */
static bool
is_surely_stored (const struct stmt *loop, const struct stmt *owner,
                  const struct expr *element)
{
  struct effects effects = effects_of (owner);
  return always_stores (loop, element)
         || (always_stores (owner, element)
             && !(element->arg[0]->traits & HAS_SCALAR)
             && !may_read_any (element->arg[0], &effects.stores));
}

/* Keep in a variable each element that LOOP does not move from, unless that
   would invent a store.  Load those in AHEAD, and store them in AFTER.  */
static void
promote_elements (struct job *job, stmt_vec *ahead, struct stmt *loop,
                  const struct stmt *owner, stmt_vec *after)
{
  struct effects effects = effects_of (loop);
  expr_vec accesses = { 0 }, elements = { 0 }, variables = { 0 };
  bool reads_anything = calls_reader (loop);
  list_accesses (loop, &accesses);
  FOR_EACH (store, effects.stores)
    if (!reads_anything && is_invariant (&effects, store->arg[0])
        && has_one_name (job, store, &accesses)
        && is_surely_stored (loop, owner, store))
      expr_vec_add (&elements, store);
  FOR_EACH (element, elements)
    {
      struct expr *var
          = ir_new_var (job->ir, VAR_SCALAR, element->type, "held");
      emit_assign (ahead, var, element);
      emit_assign (after, element, var);
      VEC_PUSH (job->arena, variables, var);
      if (loop->lanes || loop->copies)
        expr_vec_add (&loop->shared, var);
    }
  stmt_vec body = { 0 };
  emit_replaced (&body, &loop->body, elements.n, elements.at, variables.at);
  loop->body = body;
}

/* Give one test to the neighbours in BLOCK that have the same, so that their
   lanes share a mask.  */
static void
merge_tests (stmt_vec *block)
{
  stmt_vec merged = { 0 };
  FOR_EACH (stmt, *block)
    {
      struct stmt *last = merged.n ? merged.at[merged.n - 1] : NULL;
      bool is_alike = last && last->kind == STMT_IF && stmt->kind == STMT_IF
                      && last->value == stmt->value && !last->otherwise.n
                      && !stmt->otherwise.n
                      && !(stmt->value->traits & HAS_CALL);
      struct effects effects
          = is_alike ? effects_of (last) : (struct effects){ 0 };
      if (is_alike && is_invariant (&effects, stmt->value))
        emit_all (&last->body, &stmt->body);
      else
        emit_stmt (&merged, stmt);
    }
  *block = merged;
}

/* If all that LOOP does is under one invariant test, return that test, and
   leave LOOP without it.  Otherwise return null.  */
static struct expr *
unswitch (struct stmt *loop)
{
  const struct stmt *only = loop->body.n == 1 ? loop->body.at[0] : NULL;
  struct effects effects = effects_of (loop);
  if (!only || only->kind != STMT_IF || only->otherwise.n
      || (only->value->traits & MAY_TRAP)
      || !is_invariant (&effects, only->value))
    return NULL;
  loop->body = only->body;
  return only->value;
}

static void
replace_in_loop (struct job *job, stmt_vec *block, struct stmt *loop,
                 const struct stmt *owner)
{
  stmt_vec ahead = { 0 }, after = { 0 };
  if (owner && owner != loop)
    merge_tests (&loop->body);
  for (struct expr *test; owner && (test = unswitch (loop));)
    block = emit_if (block, test);
  if (owner || loop->simd == SIMD_INDEPENDENT)
    hoist_invariants (&ahead, loop);
  if (owner)
    promote_elements (job, &ahead, loop, owner, &after);
  if (owner == loop && !loop->shared.n)
    merge_tests (&loop->body);
  if (ahead.n)
    block = emit_if (block, has_iterations (loop));
  emit_all (block, &ahead);
  emit_stmt (block, loop);
  emit_all (block, &after);
}

void
replace_scalars (struct job *job, struct kernel *kernel)
{
  rewrite_loops (job, kernel, replace_in_loop);
}
