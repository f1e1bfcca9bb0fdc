/* A repeated kernel settles on the faster way to run, and seldom tries the
   other.  */

#include "habit.h"
#include "support.h"

enum
{
  CALLS = 100000
};

static struct habits habits;
static int64_t now;

static void
body (const void *captured, struct polyopt_task *task)
{
  (void)captured, (void)task;
}

/* Call the kernel with WORK, whose period is so long ALONE and SHARED.  Return
   the percentage of the calls that were alone.  */
static int64_t
share_alone (int64_t work, int64_t alone, int64_t shared)
{
  int64_t count = 0;
  for (int call = 0; call < CALLS; call++)
    {
      bool is_alone = polyopt_habit_is_alone (&habits, body, work, 2, now);
      count += is_alone;
      now += (is_alone ? alone : shared) * (call % 100 == 0 ? 50 : 1);
    }
  return 100 * count / CALLS;
}

int
main (void)
{
  CHECK (share_alone (1, 20000, 11000) == 0);
  CHECK (share_alone (2, 20000, 20500) == 0);
  CHECK (share_alone (3, 20000, 26000) >= 97);
  CHECK (share_alone (3, 20000, 11000) <= 20);
  CHECK (share_alone (3, 20000, 11000) == 0);
  return 0;
}
