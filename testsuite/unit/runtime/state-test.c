/* A team looks like the calling thread: in errno, in the floating-point
   environment, and in who takes signals.  */

#include <errno.h>
#include <fenv.h>
#include <signal.h>

#include "support.h"

enum
{
  THREADS = 3
};

static _Atomic int matches;

/* Run a kernel that does ACTION on each thread.  Return how many matched.  */
static int
kernel (void (*action) (int64_t thread))
{
  matches = 0;
  struct polyopt_team *team = open_team (THREADS);
  on_each_thread (team, THREADS, action);
  polyopt_close (team);
  return matches;
}

static void
do_nothing (int64_t thread)
{
  (void)thread;
}

static void
set_errno_in_worker (int64_t thread)
{
  if (thread == THREADS - 1)
    errno = EDOM;
}

static void
set_errno_by_task (const void *captured, struct polyopt_task *task)
{
  (void)captured;
  if (task->number < 40)
    errno = task->number == 39 ? EDOM : ERANGE;
}

static void
test_errno (void)
{
  errno = EBADF;
  kernel (do_nothing);
  CHECK (errno == EBADF);
  kernel (set_errno_in_worker);
  CHECK (errno == EDOM);
  errno = 0;
  kernel (do_nothing);
  CHECK (errno == 0);

  struct polyopt_team *team = open_team (THREADS);
  struct polyopt_loop loop = simple_loop (POLYOPT_FIXED, 50);
  polyopt_run (team, &loop, set_errno_by_task, NULL);
  polyopt_close (team);
  CHECK (errno == EDOM);
}

static void
divide_by_zero_in_worker (int64_t thread)
{
  volatile double divisor = thread == THREADS - 1 ? 0 : 1;
  divisor = 1 / divisor;
}

static void
test_flags (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  feraiseexcept (FE_INVALID);
  kernel (divide_by_zero_in_worker);
  CHECK (fetestexcept (FE_ALL_EXCEPT) == (FE_INVALID | FE_DIVBYZERO));
  feclearexcept (FE_ALL_EXCEPT);
  kernel (do_nothing);
  CHECK (fetestexcept (FE_ALL_EXCEPT) == 0);
}

static void
match_upward (int64_t thread)
{
  (void)thread;
  volatile double tiny = 1e-30;
  matches += 1 + tiny > 1;
}

static void
match_upward_in_region (void *data)
{
  (void)data;
  match_upward (0);
}

static void
test_rounding (void)
{
  fesetround (FE_UPWARD);
  CHECK (kernel (match_upward) == THREADS);
  fesetround (FE_TONEAREST);

  matches = 0;
  GOMP_parallel_start (match_upward_in_region, NULL, 0);
  GOMP_parallel_end ();
  CHECK (matches == 0);
}

static void
test_traps (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  if (feenableexcept (FE_DIVBYZERO) == -1)
    return;
  CHECK (polyopt_threads (INT64_MAX) == 1);
  fedisableexcept (FE_DIVBYZERO);
  CHECK (polyopt_threads (INT64_MAX) == THREADS);
}

#ifdef __SSE__
static void
match_flushing (int64_t thread)
{
  (void)thread;
  volatile double small = 1e-300;
  matches += small * 1e-10 == 0;
}

static void
test_sse_control (void)
{
  const unsigned flush_to_zero = 0x8000, overflow_masked = 0x400;
  unsigned usual = __builtin_ia32_stmxcsr ();
  __builtin_ia32_ldmxcsr (usual | flush_to_zero);
  CHECK (kernel (match_flushing) == THREADS);
  __builtin_ia32_ldmxcsr (usual & ~overflow_masked);
  CHECK (polyopt_threads (INT64_MAX) == 1);
  __builtin_ia32_ldmxcsr (usual);
  CHECK (kernel (match_flushing) == 0);
}
#endif

static void
match_open_to_alarm (int64_t thread)
{
  sigset_t mask;
  pthread_sigmask (SIG_BLOCK, NULL, &mask);
  matches += !sigismember (&mask, SIGALRM) << thread;
}

static void
test_signals (void)
{
  const int caller_only = 1;
  CHECK (kernel (match_open_to_alarm) == caller_only);
}

int
main (void)
{
  test_errno ();
  test_flags ();
  test_rounding ();
  test_traps ();
#ifdef __SSE__
  test_sse_control ();
#endif
  test_signals ();
  return 0;
}
