/* Learning from solvers that stop too soon to pay.

   A kernel has to guess how many iterations there will be.  After a call that
   had too few, those with the same estimates stay on the host for a while:
   twice as long after each further such call.  No clock is read, so a program
   decides alike in every run.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "regret.h"

#include <stddef.h>

#include "payoff.h"

enum
{
  MAX_REGRETS = 16,

  /* In calls.  */
  FIRST_PAUSE = 4,
  LONGEST_PAUSE = 4096
};

/* The calls with WORK and BYTES have a PAUSE, of which so many are LEFT.  */
static struct regret
{
  int64_t work, bytes, pause, left;
} regrets[MAX_REGRETS];

static struct regret *
find_regret (const struct polyopt_offload *offload)
{
  for (struct regret *r = regrets; r < regrets + MAX_REGRETS; r++)
    if (r->work == offload->work && r->bytes == offload->bytes)
      return r;
  return NULL;
}

bool
polyopt_is_regretted (const struct polyopt_offload *offload)
{
  struct regret *r = find_regret (offload);
  if (!r || r->left == 0)
    return false;
  r->left--;
  return true;
}

void
polyopt_note_outcome (const struct polyopt_offload *offload, int64_t launches,
                      int64_t launch_time)
{
  static unsigned oldest;
  struct polyopt_offload done = *offload;
  if (launches < done.launches)
    {
      done.work = done.work / done.launches * launches;
      done.chain = done.chain / done.launches * launches;
      done.launches = launches;
    }
  struct regret *r = find_regret (offload);
  if (polyopt_saving (&done, launch_time) > 0)
    {
      if (r)
        r->pause = 0;
      return;
    }
  if (!r)
    {
      r = &regrets[oldest++ % MAX_REGRETS];
      *r = (struct regret){ offload->work, offload->bytes, 0, 0 };
    }
  r->left = r->pause
      = least (greatest (2 * r->pause, FIRST_PAUSE), LONGEST_PAUSE);
}
