/* Solvers that are small, or that stop at once, soon cost next to nothing.  */

#include <sys/mman.h>

#include "probe.h"
#include "regret.h"
#include "support.h"

enum
{
  CALLS = 50000,
  LAUNCH_TIME = 8000
};

static void
test_probes (void)
{
  static int64_t sizes[2];
  void *page = mmap (NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK (!polyopt_can_load (page, 8));
  CHECK (!polyopt_can_load ((char *)sizes + 1, 8));

  /* Before Linux 5.14 nothing is known to be readable.  */
  int64_t can = polyopt_can_load (sizes, 8), answers = 0;
  for (int i = 0; i < CALLS; i++)
    answers += polyopt_can_load (sizes, 8);
  CHECK (answers < CALLS / 100);
  CHECK (polyopt_can_load (sizes + 1, 8) == can);
  polyopt_forget_probes ();
  CHECK (polyopt_can_load (sizes, 8) == can);
}

/* Return how many of the CALLS of OFFLOAD use the device, if each makes so
   many LAUNCHES.  */
static int
count_sessions (const struct polyopt_offload *offload, int64_t launches)
{
  int sessions = 0;
  for (int i = 0; i < CALLS; i++)
    if (!polyopt_is_regretted (offload))
      {
        polyopt_note_outcome (offload, launches, LAUNCH_TIME);
        sessions++;
      }
  return sessions;
}

static void
test_regrets (void)
{
  struct polyopt_offload offload
      = { .work = 1000000000, .launches = 1000, .bytes = 100000000 };
  CHECK (count_sessions (&offload, 500) == CALLS);
  CHECK (count_sessions (&offload, 10) < 30);
  CHECK (count_sessions (&offload, 500) > CALLS * 9 / 10);
}

int
main (void)
{
  test_probes ();
  test_regrets ();
}
