/* Waiting in three steps: spin, yield, and sleep on a futex.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "wait.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* The spins last some hundreds of microseconds.  A thread that yields a busy
   core loses whole time slices, yet still counts as load there, so that Linux
   moves other work to the rest of the team.  It is better off asleep.  */
static struct patience with_own_core = { .spins = 15000, .yields = 0 };
static struct patience in_a_crowd = { .spins = 10, .yields = 20 };

static _Thread_local int64_t time_asleep;

/* Whether TEXT is WORD, apart from case and surrounding blanks.  */
static bool
says (const char *text, const char *word)
{
  static const char blanks[] = " \t\n";
  text += strspn (text, blanks);
  if (strncasecmp (text, word, strlen (word)) != 0)
    return false;
  text += strlen (word);
  return text[strspn (text, blanks)] == '\0';
}

/* Like libgomp, read the environment once, as the program is loaded.  */
__attribute__ ((constructor)) static void
read_wait_policy (void)
{
  const char *policy = getenv ("OMP_WAIT_POLICY");
  if (policy && says (policy, "passive"))
    with_own_core = in_a_crowd = (struct patience){ 0, 0 };
  else if (policy && says (policy, "active"))
    with_own_core.yields = INT64_MAX;
}

struct patience
polyopt_patience (bool crowded)
{
  return crowded ? in_a_crowd : with_own_core;
}

int64_t
polyopt_now (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * INT64_C (1000000000) + now.tv_nsec;
}

int64_t
polyopt_time_asleep (void)
{
  return time_asleep;
}

static void
relax (void)
{
#if defined __x86_64__ || defined __i386__
  __builtin_ia32_pause ();
#elif defined __aarch64__
  __asm__ volatile("isb");
#endif
}

static void
yield (void)
{
  int saved = errno;
  sched_yield ();
  errno = saved;
}

static void
futex (_Atomic uint32_t *word, int operation, uint32_t value)
{
  int saved = errno;
  syscall (SYS_futex, word, operation, value, NULL, NULL, 0);
  errno = saved;
}

/* Sleep until BELL rings, unless WORD has reached GOAL.

   Both this and the ringer modify SLEEPERS, so one of them comes first: either
   this sees the new WORD, or the ringer sees a sleeper.  */
static void
doze (_Atomic int64_t *word, int64_t goal, struct bell *bell)
{
  atomic_fetch_add (&bell->sleepers, 1);
  uint32_t rings = atomic_load (&bell->rings);
  if (atomic_load (word) < goal)
    futex (&bell->rings, FUTEX_WAIT_PRIVATE, rings);
  atomic_fetch_sub (&bell->sleepers, 1);
}

int64_t
polyopt_poll (_Atomic int64_t *word, int64_t goal, struct patience patience)
{
  for (int64_t tries = 0;; tries++)
    {
      int64_t value = atomic_load_explicit (word, memory_order_acquire);
      if (value >= goal || tries - patience.spins >= patience.yields)
        return value;
      if (tries < patience.spins)
        relax ();
      else
        yield ();
    }
}

int64_t
polyopt_await (_Atomic int64_t *word, int64_t goal, struct bell *bell,
               struct patience patience)
{
  int64_t value = polyopt_poll (word, goal, patience);
  if (value >= goal)
    return value;
  time_asleep -= polyopt_now ();
  for (; value < goal; value = atomic_load (word))
    doze (word, goal, bell);
  time_asleep += polyopt_now ();
  return value;
}

void
polyopt_ring (struct bell *bell)
{
  if (atomic_fetch_add (&bell->sleepers, 0) == 0)
    return;
  atomic_fetch_add (&bell->rings, 1);
  futex (&bell->rings, FUTEX_WAKE_PRIVATE, INT_MAX);
}
