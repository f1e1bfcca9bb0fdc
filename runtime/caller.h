/* The state of the thread that calls a kernel.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_CALLER_H
#define POLYOPT_CALLER_H

#include <signal.h>
#include <stddef.h>

#include "common.h"

/* Whether a floating-point exception would raise a signal, which must reach
   the caller's thread, and after the same stores as in the original loop.  */
bool polyopt_traps_enabled (void);

/* Whether results are rounded to the nearest, and whether subnormal numbers
   are kept.  These raise flags, and need traps to be disabled.  */
bool polyopt_rounds_to_nearest (void);
bool polyopt_keeps_subnormals (void);

/* Block every signal but those that a thread brings on itself, and store the
   old mask in SAVED.  */
void polyopt_block_outside_signals (sigset_t *saved);

/* Return how much stack is left, or 0 if it is not the thread's own.  */
size_t polyopt_stack_left (void);

#endif
