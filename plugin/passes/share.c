/* Sharing the loads of a loop that gathers.

   The model needs each address whole, so the same indices are loaded over and
   over, and once more for each lane.  GCC would find that out, but takes time
   for every copy.  */

#include "passes/loops.h"

struct sharing
{
  expr_vec variables, stores; /* What the loop assigns.  */
  struct memo held;           /* The variable for each load so far.  */
  stmt_vec body;
  origin_t origin;
};

static struct expr *
replace_held (struct expr *e, void *data)
{
  struct sharing *s = data;
  if (e->op == OP_LOAD)
    return *memo_at (&s->held, e, NULL);
  return e->traits & HAS_LOAD ? NULL : e;
}

/* Give variables to the loads that E is sure to make, if they have one value
   throughout an iteration.  */
static void
hold_loads (struct sharing *s, struct expr *e)
{
  if (!(e->traits & HAS_LOAD) || *memo_at (&s->held, e, NULL))
    return;
  for (int i = 0; i < eager_operands (e); i++)
    hold_loads (s, e->arg[i]);
  if (e->op != OP_LOAD || (e->traits & HAS_CALL)
      || may_read_any (e, &s->stores) || expr_contains_any (e, &s->variables))
    return;
  struct expr *var = ir_new_var (e->ir, VAR_SCALAR, e->type, "shared");
  emit_assign (&s->body, var, expr_rewrite (e, replace_held, s))->origin
      = s->origin;
  *memo_at (&s->held, e, NULL) = var;
}

/* Clear the flag at DATA unless all that STMT does shows in list_targets.  */
static void
check_plain (const struct stmt *stmt, void *data)
{
  *(bool *)data
      &= stmt->kind == STMT_IF
         || (stmt->kind == STMT_ASSIGN
             && (stmt->target->op == OP_VAR || stmt->target->op == OP_LOAD));
}

static bool
suits_sharing (const struct stmt *loop)
{
  bool is_plain = loop->simd == SIMD_NEVER, gathers = false;
  expr_vec accesses = { 0 };
  FOR_EACH (stmt, loop->body)
    walk_stmt (stmt, check_plain, &is_plain);
  if (is_plain)
    list_accesses (loop, &accesses);
  FOR_EACH (load, accesses)
    gathers |= (address_offset (load->arg[0])->traits & HAS_LOAD) != 0;
  return gathers;
}

static void
share_in_loop (struct job *job, stmt_vec *block, struct stmt *loop,
               const struct stmt *owner)
{
  (void)owner;
  emit_stmt (block, loop);
  if (!suits_sharing (loop))
    return;
  struct sharing s = { .held.arena = job->arena };
  list_targets (loop, OP_VAR, &s.variables);
  list_targets (loop, OP_LOAD, &s.stores);
  FOR_EACH (stmt, loop->body)
    {
      s.origin = stmt->origin;
      hold_loads (&s, stmt->value);
      if (stmt->kind == STMT_ASSIGN)
        hold_loads (&s, stmt->target);
      emit_rewritten (&s.body, &(stmt_vec){ &stmt, 1 }, replace_held, &s);
    }
  loop->body = s.body;
}

void
share_loads (struct job *job, struct kernel *kernel)
{
  if (!job->target.device)
    rewrite_loops (job, kernel, share_in_loop);
}
