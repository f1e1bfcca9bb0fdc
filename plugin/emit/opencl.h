/* Printing the launches of a kernel as OpenCL C 1.2.  */

#ifndef POLYOPT_EMIT_OPENCL_H
#define POLYOPT_EMIT_OPENCL_H

#include "ir/kernel.h"

/* Return the program for the outlined launches of KERNEL.  Its products may be
   fused with sums if MAY_CONTRACT.  */
const char *opencl_program (const struct kernel *kernel, bool may_contract);

/* Return what the host does in KERNEL, in the style of that program.  */
const char *launch_tree (const struct kernel *kernel);

/* Return TYPE, or E, in OpenCL C.  */
const char *opencl_type (struct type type);
const char *opencl_expr (struct expr *e);

/* Return the heading of LOOP, a FOR.  */
const char *opencl_for (const struct stmt *loop);

/* The function that opencl_expr may call for a FLOOR_DIV.  */
extern const char opencl_floor_div[];

#endif
