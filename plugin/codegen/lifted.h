/* Steps that are as they were lifted, as code.  */

#ifndef POLYOPT_CODEGEN_LIFTED_H
#define POLYOPT_CODEGEN_LIFTED_H

#include "ir/kernel.h"
#include "ir/region.h"

struct lifted_emitter
{
  /* By variable: something may name it where its step has not run.  */
  bool *is_speculated;

  /* Return what is to stand for LOAD in STEP.  */
  struct expr *(*access) (const struct lifted_emitter *self,
                          const struct step *step, struct expr *load);
  const void *data;

  /* If not null, each loop is to settle, which needs it to store nothing, and
     counts in this how often it goes round.  */
  struct expr *passes;
};

/* Return the table IS_SPECULATED for REGION.  */
bool *find_speculated_scalars (const struct region *region);

/* Emit the assignments and loops of STEPS into BLOCK.  KNOWN, unless it is
   null, is a test in their guards that holds.  */
void emit_lifted_steps (const struct lifted_emitter *emitter, stmt_vec *block,
                        const step_vec *steps, const struct expr *known);

/* Emit the move of what LOOP carries into its next iteration.  */
void emit_carrying (stmt_vec *block, const struct region_loop *loop);

/* Emit a first value for the scalar VAR.  */
void emit_zero (stmt_vec *block, struct expr *var);

#endif
