/* Storage for expanded scalars and packed operands.  */

#ifndef POLYOPT_CODEGEN_SCRATCH_H
#define POLYOPT_CODEGEN_SCRATCH_H

#include "codegen/generator.h"

/* Decide where each scalar lives, and emit into BLOCK what that needs before
   the loops.  */
void plan_storage (struct generator *g, stmt_vec *block);

/* Emit at PLACE, the top of the loop of MARK, or of the kernel if that is
   null, where the live copies of the scalars that are private to it start.  */
void emit_origins (struct generator *g, const struct mark *mark,
                   const struct place *place);

/* Ask for POINTER to hold the product of FACTORS in bytes.  */
void request_memory (struct generator *g, struct expr *pointer,
                     expr_vec factors);

/* Emit into BLOCK the allocation of all that was requested, with a return if
   that fails.  Return the pointer to be freed, or null if none is.  */
struct expr *emit_allocation (struct generator *g, stmt_vec *block);

#endif
