/* Making loops fit for GCC's vectoriser.

   Told that the iterations are independent, it also ignores the dependences
   within one iteration that it cannot analyse.  It then moves the stores of an
   interleaved group down to the last, and the loads up to the first.  */

#include "passes/loops.h"
#include "ir/poly.h"

#include <stdlib.h>

struct survey
{
  const struct range *range;
  expr_vec stores;  /* Those so far.  */
  expr_vec unclear; /* Stores that a later access may meet, unknown to GCC. */
  expr_vec strided; /* Accesses that may belong to an interleaved group.  */
};

/* Whether GCC is sure to see it if the accesses A and B meet.  */
static bool
is_clear (const struct expr *a, const struct expr *b)
{
  int64_t gap;
  return poly_gap (poly_of_index (b->arg[0]), poly_of_index (a->arg[0]), &gap)
         && (gap >= type_bytes (a->type) || gap <= -type_bytes (b->type)
             || (gap == 0 && same_type (a->type, b->type)));
}

static struct expr *
note_access (struct expr *e, void *data)
{
  struct survey *s = data;
  if (e->op != OP_LOAD)
    return e->traits & HAS_LOAD ? NULL : e;

  const struct poly *address = poly_of_index (e->arg[0]);
  int64_t bytes;
  FOR_EACH (store, s->stores)
    if (store->group == e->group && !is_clear (store, e))
      expr_vec_add (&s->unclear, store);
  if (expr_contains (e, s->range->var)
      && !(poly_is_constant (poly_coefficient (address, s->range->var), &bytes)
           && s->range->step == 1 && llabs (bytes) == type_bytes (e->type)))
    expr_vec_add (&s->strided, e);
  return NULL;
}

static void
survey_block (struct survey *s, const stmt_vec *block)
{
  FOR_EACH (stmt, *block)
    {
      if (stmt->value)
        expr_rewrite (stmt->value, note_access, s);
      if (stmt->target && stmt->target->op == OP_LOAD)
        {
          expr_rewrite (stmt->target, note_access, s);
          expr_vec_add (&s->stores, stmt->target);
        }
      survey_block (s, &stmt->body);
      survey_block (s, &stmt->otherwise);
    }
}

/* Whether GCC would keep the order within each iteration of LOOP, if it were
   told that they are independent.  */
static bool
may_assert_independence (const struct stmt *loop)
{
  struct survey s = { .range = &loop->ranges.at[0] };
  survey_block (&s, &loop->body);
  FOR_EACH (store, s.unclear)
    FOR_EACH (access, s.strided)
      if (store->group == access->group)
        return false;
  return true;
}

struct hoisting
{
  expr_vec changing; /* The variables that the loop sets.  */
  expr_vec stores;   /* All of the loop's, in order.  */
  int n_earlier;     /* How many precede the current statement's own.  */
  expr_vec loads, values;
  stmt_vec ahead;
};

/* Whether LOAD is invariant, and a store seems to reach it.  No other
   iteration's store can, but an earlier one of the same iteration might.  */
static bool
should_hoist (const struct hoisting *h, const struct expr *load)
{
  if (expr_contains_any (load, &h->changing))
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
  if (e->op == OP_LOAD && should_hoist (h, e))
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

/* Append to BLOCK the loop LOOP, with its invariant loads in front.  GCC will
   not vectorise a loop in which a store seems to reach such a load, whatever
   it is told about the dependences.  */
static void
emit_hoisted (stmt_vec *block, struct stmt *loop)
{
  const struct range *range = &loop->ranges.at[0];
  struct hoisting h = { 0 };
  expr_vec_add (&h.changing, range->var);
  list_targets (loop, OP_VAR, &h.changing);

  list_targets (loop, OP_LOAD, &h.stores);

  stmt_vec body = { 0 };
  FOR_EACH (stmt, loop->body)
    {
      expr_vec own = { 0 };
      list_targets (stmt, OP_LOAD, &own);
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
    block = emit_if (block, has_iterations (loop));
  emit_all (block, &h.ahead);
  emit_stmt (block, loop);
}

static void
prepare_loop (struct job *job, stmt_vec *block, struct stmt *loop,
              const struct stmt *owner)
{
  (void)job, (void)owner;
  if (loop->simd == SIMD_INDEPENDENT && !may_assert_independence (loop))
    loop->simd = SIMD_IF_SAFE;
  if (loop->simd == SIMD_INDEPENDENT)
    emit_hoisted (block, loop);
  else
    emit_stmt (block, loop);
}

void
prepare_simd_loops (struct job *job, struct kernel *kernel)
{
  rewrite_loops (job, kernel, prepare_loop);
}
