/* The updates that one block of steps has delayed.  */

#ifndef POLYOPT_CODEGEN_BATCH_H
#define POLYOPT_CODEGEN_BATCH_H

#include "ir/kernel.h"
#include "schedule/delay.h"

/* What has been delayed in the steps from FIRST to LAST.  */
struct batch
{
  const struct delay *delay;
  struct job *job;

  /* An affine region.  Its inputs are to be set to the ARGUMENTS.  */
  struct region *region;
  expr_vec arguments;

  /* Variables of the delaying kernel.  END is the first step of the next
     block.  What is saved has PITCH rows for each step, from row TOP on, in
     one of the BUFFERS for each read.  */
  struct expr *first, *last, *end, *top, *pitch;
  expr_vec buffers;
};

struct batch make_batch (const struct delay *delay);

/* Return the place of read number I that is saved, for STEP and ROW.  */
struct expr *saved_value (const struct batch *batch, int i, struct expr *step,
                          struct expr *row);

/* Return the assignment in the model for STEP, if that is in a cut loop of
   DELAY and ever runs.  Set *STMT, unless that is null, to its statement.  */
const struct assignment *delayed_assignment (const struct delay *delay,
                                             const struct step *step,
                                             const struct statement **stmt);

/* Emit the allocation of the buffers, and return what is to be freed.  */
struct expr *emit_buffers (const struct batch *batch, stmt_vec *block);

/* Emit the saving of the operands that the current run of CUT delays.  */
void emit_saving (const struct batch *batch, stmt_vec *block,
                  const struct step *cut);

/* Emit the exchange of what is saved for the rows that SWAP exchanges.  */
void emit_saved_swap (const struct batch *batch, stmt_vec *block,
                      const struct step *swap);

#endif
