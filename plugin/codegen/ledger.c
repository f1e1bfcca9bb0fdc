/* Keeping account of whether lanes pay, where each loops to convergence.

   A group takes as long as its slowest iteration, and so loses if a few take
   far longer than the others.  The ledger counts passes and not time, so a
   program's bits depend on its data alone.  */

#include "codegen/ledger.h"

enum
{
  /* So many vectors run at once, since each waits for its own results.  */
  COPIES = 2,

  /* A pass of a group takes as long as so many scalar ones, on a Zen 5.  */
  PASS_COST = 3,

  /* And the group itself as long as one pass for so many of its iterations. */
  ITERATIONS_PER_PASS = 2,

  /* The lanes may lose so many scalar passes before they are given up.  */
  OPENING_CREDIT = 256
};

struct ledger
open_ledger (struct job *job, stmt_vec *block, int lanes)
{
  struct ir *ir = job->ir;
  struct type type = scalar_type (
      KIND_UNSIGNED,
      8 * job->target.integer_vector_bytes / lanes > 32 ? 64 : 32);
  int width = COPIES * lanes;
  return (struct ledger){
    width, ir_new_var (ir, VAR_SCALAR, type, "passes"),
    new_buffer (ir, "entries", width * type_bytes (type)),
    emit_var (block, "credit", expr_index (ir, OPENING_CREDIT))
  };
}

static struct expr *
entry_at (const struct ledger *ledger, struct expr *number, int group)
{
  struct type type = ledger->passes->type;
  return expr_load (
      type, expr_add (ledger->entries, expr_times (number, type_bytes (type))),
      group);
}

void
emit_entry (const struct ledger *ledger, stmt_vec *block, struct expr *number,
            int group)
{
  emit_assign (block, entry_at (ledger, number, group), ledger->passes);
}

void
emit_balance (const struct ledger *ledger, stmt_vec *block)
{
  struct ir *ir = ledger->credit->ir;
  struct expr *zero = expr_zero (ir, ledger->passes->type);
  struct expr *sum = emit_var (block, "sum", zero),
              *most = emit_var (block, "most", zero),
              *number = new_index (ir, "number");
  struct stmt *loop = emit_for (block, number, expr_index (ir, 0),
                                expr_index (ir, ledger->width - 1));
  loop->simd = SIMD_IF_SAFE;
  struct expr *entry = entry_at (ledger, number, 0);
  emit_assign (&loop->body, sum, expr_add (sum, entry));
  emit_assign (&loop->body, most, expr_max (most, entry));
  struct expr *cost = expr_plus (expr_times (expr_to_index (most), PASS_COST),
                                 ledger->width / ITERATIONS_PER_PASS);
  emit_assign (
      block, ledger->credit,
      expr_sub (expr_add (ledger->credit, expr_to_index (sum)), cost));
}

struct expr *
is_in_credit (const struct ledger *ledger)
{
  return expr_le (expr_index (ledger->credit->ir, 0), ledger->credit);
}
