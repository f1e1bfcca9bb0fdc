/* Timing the phases of a session, if POLYOPT_DEVICE_TIMES is set.

   It adds no wait.  The kernels' phase lasts until the results are wanted.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static struct meter
{
  bool is_on;
  enum phase phase;
  int64_t since;
  long long nanoseconds[PHASES], count[PHASES];
} meter;

void
polyopt_meter_start (void)
{
  const char *setting = getenv ("POLYOPT_DEVICE_TIMES");
  meter = (struct meter){ .is_on = setting && *setting };
  polyopt_meter_enter (PHASE_OPEN, 0);
}

void
polyopt_meter_enter (enum phase phase, int64_t count)
{
  if (!meter.is_on)
    return;
  struct timespec time;
  clock_gettime (CLOCK_MONOTONIC, &time);
  int64_t now = time.tv_sec * INT64_C (1000000000) + time.tv_nsec;
  if (meter.since)
    meter.nanoseconds[meter.phase] += now - meter.since;
  meter.since = now;
  meter.phase = phase;
  meter.count[phase] += count;
}

void
polyopt_meter_report (const char *device)
{
  if (!meter.is_on)
    return;
  polyopt_meter_enter (meter.phase, 0);
  const long long *time = meter.nanoseconds, *count = meter.count;
  dprintf (STDERR_FILENO,
           "polyopt: %s: open %lld ns, allocate %lld ns, "
           "in %lld ns for %lld bytes, kernels %lld ns for %lld launches, "
           "out %lld ns for %lld bytes\n",
           device, time[PHASE_OPEN], time[PHASE_ALLOCATE], time[PHASE_IN],
           count[PHASE_IN], time[PHASE_KERNELS], count[PHASE_KERNELS],
           time[PHASE_OUT], count[PHASE_OUT]);
}
