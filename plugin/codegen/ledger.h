/* Keeping account of whether lanes pay, where each loops to convergence.  */

#ifndef POLYOPT_CODEGEN_LEDGER_H
#define POLYOPT_CODEGEN_LEDGER_H

#include "ir/kernel.h"
#include "job.h"

/* A group has WIDTH iterations.  Each counts its PASSES through the inner
   loops, and enters them in the buffer ENTRIES.  */
struct ledger
{
  int width;
  struct expr *passes, *entries, *credit;
};

/* Emit into BLOCK the start of a ledger for vectors of so many LANES.  */
struct ledger open_ledger (struct job *job, stmt_vec *block, int lanes);

/* Emit the entry of the iteration that is NUMBER in its group.  No other
   access is in the GROUP of memory.  */
void emit_entry (const struct ledger *ledger, stmt_vec *block,
                 struct expr *number, int group);

/* Emit the booking of a whole group.  */
void emit_balance (const struct ledger *ledger, stmt_vec *block);

/* Return whether the next group should have lanes too.  */
struct expr *is_in_credit (const struct ledger *ledger);

#endif
