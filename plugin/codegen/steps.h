/* The steps of a region as code, in their own order.  */

#ifndef POLYOPT_CODEGEN_STEPS_H
#define POLYOPT_CODEGEN_STEPS_H

#include "ir/kernel.h"
#include "ir/region.h"

struct step_emitter
{
  /* If not null, this emits each loop and assignment.  GUARD is what is left
     to test of the guard of STEP.  */
  void (*emit) (const struct step_emitter *self, stmt_vec *block,
                const struct step *step, struct expr *guard);
  void *data;
};

/* Emit STEPS into BLOCK.  A guard must have performed their preloads, and
   shown that none of them leaves.  */
void emit_steps (const struct step_emitter *emitter, stmt_vec *block,
                 const step_vec *steps);

/* Emit STEP, an assignment or a swap, whose guard holds.  */
void emit_assignment_step (stmt_vec *block, const struct step *step);

/* Emit LOOP, and return the statement that it has become.  */
struct stmt *emit_region_loop (const struct step_emitter *emitter,
                               stmt_vec *block,
                               const struct region_loop *loop);

#endif
