/* Storage for expanded scalars and packed operands.  */

#ifndef POLYOPT_CODEGEN_SCRATCH_H
#define POLYOPT_CODEGEN_SCRATCH_H

#include "codegen/generator.h"

/* Decide where each scalar and temporary array lives, and emit into BLOCK what
   that needs before the loops.  */
void plan_storage (struct generator *g, stmt_vec *block);

/* Emit at PLACE, the top of the loop of MARK, or of the kernel if that is
   null, where the live copies of the scalars that are private to it start.  */
void emit_origins (struct generator *g, const struct mark *mark,
                   const struct place *place);

/* Return the variable that numbers the iterations of MARK that run at once. */
struct expr *slot_of (struct generator *g, const struct mark *mark);

/* Give LOOP the lanes and copies of its MARK, if any, and say which variables
   they share.  */
void describe_widening (struct generator *g, const struct mark *mark,
                        struct stmt *loop);

/* Return the memory of the scalar ARRAY, which a reduction updates, and set
 *BYTES to its size.  */
struct expr *scalar_memory (struct generator *g, const struct array *array,
                            struct expr **bytes);

/* Emit into BLOCK the loads of the outputs that live in memory.  */
void emit_outputs (struct generator *g, stmt_vec *block);

void request_memory (struct generator *g, struct request request);

/* Emit into BLOCK, the start of a task, what points it to the private memory
   of THREAD.  Elsewhere the pointers are to that of thread 0.  */
void emit_private_memory (struct generator *g, stmt_vec *block,
                          struct expr *thread);

/* Emit into BLOCK the allocation of all that was requested, with a return if
   that fails.  Return the pointer to be freed, or null if none is.  */
struct expr *emit_allocation (struct generator *g, stmt_vec *block);

#endif
