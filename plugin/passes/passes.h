/* The passes from kernel IR to kernel IR.  */

#ifndef POLYOPT_PASSES_PASSES_H
#define POLYOPT_PASSES_PASSES_H

#include "ir/kernel.h"

/* Append to BLOCK the loop LOOP, with variables for the elements of its plain
   groups that one iteration hands to the next.  */
void emit_rotated (stmt_vec *block, struct stmt *loop);

/* Append to BLOCK the loop LOOP, whose iterations are independent, with its
   invariant loads in front.  */
void emit_hoisted (stmt_vec *block, struct stmt *loop);

/* Whether GCC would keep the order within each iteration of LOOP, if it were
   told that they are independent.  */
bool may_assert_independence (const struct stmt *loop);

/* Fold the bounds and conditions of KERNEL, drop what cannot run, and unroll
   the loops that ask for as many copies as they have iterations.  */
void kernel_simplify (struct kernel *kernel);

/* Replace the parallel loops of KERNEL by tasks, and calls that run them.  */
void kernel_outline_tasks (struct kernel *kernel);

/* Replace the launches of KERNEL by functions, and calls that run them.  */
void kernel_outline_launches (struct kernel *kernel);

#endif
