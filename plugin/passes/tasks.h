/* What the two lowerings of parallel loops have in common.  */

#ifndef POLYOPT_PASSES_TASKS_H
#define POLYOPT_PASSES_TASKS_H

#include "ir/kernel.h"

/* LOOP, whose body has become TASK, and takes the buffer CAPTURED.  The
   pipelines of a kernel share the buffer PROGRESS.  */
struct outlined
{
  const struct stmt *loop;
  struct kernel *task;
  struct expr *captured, *progress;
};

/* Emit into BLOCK the OpenMP constructs that run the tasks of O on at most
   THREADS.  */
void emit_openmp_loop (stmt_vec *block, const struct outlined *o,
                       struct expr *threads);

/* If STMT calls libpolyopt about a team, emit into BLOCK what does the same
   with OpenMP alone, and return true.  Set *THREADS where a team opens.  */
bool emit_openmp_call (stmt_vec *block, const struct stmt *stmt,
                       struct expr **threads);

#endif
