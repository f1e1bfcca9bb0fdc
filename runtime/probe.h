/* Finding out whether memory can be read.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_PROBE_H
#define POLYOPT_PROBE_H

#include <stddef.h>

#include "common.h"

/* The pages that were last found readable.  It starts as zeros.  */
struct probe
{
  uintptr_t begin;
  size_t bytes;
};

/* Whether BYTES at ADDRESS can be read.  Before Linux 5.14 that is never
   known.  This may change errno.  */
bool polyopt_is_readable (struct probe *probe, const char *address,
                          size_t bytes);

/* Have polyopt_can_load forget how often this thread has asked it, now that a
   guard has found much work.  */
void polyopt_forget_probes (void);

#endif
