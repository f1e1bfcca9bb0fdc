/* Unroll-and-jam of a loop whose iterations are independent.

   Each copy has variables of its own.  The copies take turns at each stretch
   of straight code, and share the inner loops whose bounds are uniform, or
   that settle.  */

#include "passes/loops.h"
#include "passes/variation.h"

struct jam
{
  struct variation variation;
  int n_copies;
  struct memo *renamings; /* By copy: what each variable becomes.  */
};

static struct expr *
rename_variable (struct expr *e, void *renaming)
{
  return e->op == OP_VAR ? *memo_at (renaming, e, NULL) : NULL;
}

/* Whether all the copies can run STMT as one.  */
static bool
can_share (const struct jam *jam, const struct stmt *stmt)
{
  if (stmt->kind == STMT_FOR)
    return !is_varying (&jam->variation, range_of (stmt)->var);
  return stmt->settles
         || (stmt->kind == STMT_IF && holds_loop (stmt)
             && !is_varying (&jam->variation, stmt->value));
}

/* Return the copies of BLOCK, jammed.  */
static stmt_vec
jam_block (const struct jam *jam, const stmt_vec *block)
{
  stmt_vec result = { 0 };
  for (int first = 0, end; first < block->n; first = end + 1)
    {
      for (end = first; end < block->n && !can_share (jam, block->at[end]);)
        end++;
      for (int c = 0; c < jam->n_copies; c++)
        emit_rewritten (&result, &(stmt_vec){ block->at + first, end - first },
                        rename_variable, &jam->renamings[c]);
      if (end == block->n)
        break;
      struct stmt head = *block->at[end], *heads = &head;
      head.body = head.otherwise = (stmt_vec){ 0 };
      emit_rewritten (&result, &(stmt_vec){ &heads, 1 }, rename_variable,
                      &jam->renamings[0]);
      for (int c = 1; head.settles && c < jam->n_copies; c++)
        result.at[result.n - 1]->value = expr_or (
            result.at[result.n - 1]->value,
            expr_rewrite (head.value, rename_variable, &jam->renamings[c]));
      result.at[result.n - 1]->body = jam_block (jam, &block->at[end]->body);
      result.at[result.n - 1]->otherwise
          = jam_block (jam, &block->at[end]->otherwise);
    }
  return result;
}

/* Return the renaming for copy number C of LOOP.  */
static struct memo
renaming_for (const struct stmt *loop, int c)
{
  struct ir *ir = loop->ir;
  struct memo renaming = { .arena = ir->arena };
  const struct range *range = range_of (loop);
  *memo_at (&renaming, range->var, NULL)
      = expr_plus (range->var, c * range->step);
  if (loop->slot)
    *memo_at (&renaming, loop->slot, NULL)
        = expr_index (ir, (int64_t)c * (loop->lanes ? loop->lanes : 1));
  expr_vec assigned = { 0 };
  list_targets (loop, OP_VAR, &assigned);
  FOR_EACH (var, assigned)
    if (c > 0 && !expr_vec_has (&loop->shared, var)
        && !*memo_at (&renaming, var, NULL))
      *memo_at (&renaming, var, NULL)
          = ir_new_var (ir, var->var->kind, var->type, var->var->name);
  return renaming;
}

static void
jam_loop (struct job *job, stmt_vec *block, struct stmt *loop,
          const struct stmt *owner)
{
  if (owner != loop)
    {
      emit_stmt (block, loop);
      return;
    }
  int n = loop->copies > 1 ? loop->copies : 1;
  struct jam jam
      = { find_variation (loop), n, NEW_ARRAY (job->arena, struct memo, n) };
  for (int c = 0; c < n; c++)
    jam.renamings[c] = renaming_for (loop, c);
  if (n > 1)
    split_off_groups (block, loop, n)->body = jam_block (&jam, &loop->body);
  if (n > 1 && loop->has_whole_groups)
    return;

  jam.n_copies = 1;
  loop->body = jam_block (&jam, &loop->body);
  loop->lanes = loop->copies = 0;
  loop->slot = NULL;
  loop->shared.n = 0;
  loop->simd = SIMD_NEVER;
  emit_unless_empty (block, loop);
}

void
jam_loops (struct job *job, struct kernel *kernel)
{
  rewrite_loops (job, kernel, jam_loop);
}
