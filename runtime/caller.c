/* The state of the thread that calls a kernel.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "caller.h"

#include <fenv.h>
#include <float.h>
#include <pthread.h>

bool
polyopt_traps_enabled (void)
{
#ifdef __SSE__
  /* fegetexcept looks only at the x87 unit.  */
  const unsigned all_masked = 0x1f80;
  if ((__builtin_ia32_stmxcsr () & all_masked) != all_masked)
    return true;
#endif
  return fegetexcept () > 0;
}

/* So does fegetround, and there is no call for subnormals: hence these two
   find out by experiment.  */

bool
polyopt_rounds_to_nearest (void)
{
  volatile double one = 1;
  volatile double up = one + 0.75 * DBL_EPSILON;
  volatile double down = one + 0.25 * DBL_EPSILON;
  return up != one && down == one;
}

bool
polyopt_keeps_subnormals (void)
{
  volatile double least_normal = DBL_MIN;
  volatile double half = least_normal / 2;
  return half != 0;
}

void
polyopt_block_outside_signals (sigset_t *saved)
{
  static const int own[] = { SIGABRT, SIGBUS,  SIGFPE, SIGILL,  SIGPIPE,
                             SIGPROF, SIGSEGV, SIGSYS, SIGTRAP, SIGXFSZ };
  sigset_t blocked;
  sigfillset (&blocked);
  for (size_t k = 0; k < sizeof own / sizeof *own; k++)
    sigdelset (&blocked, own[k]);
  pthread_sigmask (SIG_BLOCK, &blocked, saved);
}

size_t
polyopt_stack_left (void)
{
  /* For the main thread, glibc has to read /proc.  */
  static _Thread_local void *bottom;
  static _Thread_local size_t size;
  pthread_attr_t attributes;
  if (!bottom && pthread_getattr_np (pthread_self (), &attributes) == 0)
    {
      pthread_attr_getstack (&attributes, &bottom, &size);
      pthread_attr_destroy (&attributes);
    }
  size_t left = (uintptr_t)__builtin_frame_address (0) - (uintptr_t)bottom;
  return left < size ? left : 0;
}
