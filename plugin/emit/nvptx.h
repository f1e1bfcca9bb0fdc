/* The launches of a kernel, as functions to start on a GPU.  */

#ifndef POLYOPT_EMIT_NVPTX_H
#define POLYOPT_EMIT_NVPTX_H

#include "ir/kernel.h"
#include "job.h"

/* The library calls that such a function makes, none of which is a real call.
   The first two give its place along the dimension that is their operand.  */
#define NVPTX_BLOCK "block"
#define NVPTX_THREAD "thread"

/* Return the memory of the block, which has so many bytes.  */
#define NVPTX_SHARED "shared"

/* Return the operand, which points to a buffer, as an address in that kind of
   memory.  */
#define NVPTX_GLOBAL "global"

/* Have each outlined launch of KERNEL take the parameters that
   polyopt_ptx_open describes, and have KERNEL list them in its program.  */
void nvptx_prepare (struct job *job, struct kernel *kernel);

#endif
