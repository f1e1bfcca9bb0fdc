/* Whether a device would be faster than the host.

   The figures are cautious guesses at a modest GPU behind PCI Express 3.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "payoff.h"

#include "pool.h"

enum
{
  /* Units of work in a nanosecond.  */
  CORE_SPEED = 3,
  DEVICE_SPEED = 48,

  BYTES_PER_NANOSECOND = 3,

  /* These are in nanoseconds.  */
  STEP_TIME = 20,
  SESSION_TIME = 200000,
  SETUP_TIME = 500000000
};

/* No sum below can overflow if its terms are within this.  */
#define HUGE_TIME (INT64_MAX / 8)

static int64_t
time_for (int64_t count, int64_t each)
{
  return least (count, HUGE_TIME / each) * each;
}

int64_t
polyopt_saving (const struct polyopt_offload *offload, int64_t launch_time)
{
  if (offload->work == INT64_MAX)
    return HUGE_TIME;
  int64_t host = offload->work / CORE_SPEED;
  if (offload->needs & POLYOPT_BESIDE_THREADS)
    host /= least (polyopt_pool_size (), polyopt_pool_cores ());
  return host - SESSION_TIME - time_for (offload->launches, launch_time)
         - offload->bytes / BYTES_PER_NANOSECOND
         - greatest (offload->work / DEVICE_SPEED,
                     time_for (offload->chain, STEP_TIME));
}

bool
polyopt_setup_pays (int64_t saving)
{
  static int64_t forgone;
  forgone += least (saving, SETUP_TIME);
  if (forgone < SETUP_TIME)
    return false;
  forgone = 0;
  return true;
}
