/* Where cores share no cache, moving a short kernel's data between them can
   cost more than the threads save.  Much of that falls on the serial code that
   follows, so only the time from one call to the next shows it.  Now and then
   a kernel therefore runs the other way for a few calls, and keeps to that if
   it is faster.  Its tasks are the same either way, and so are its results.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "habit.h"

enum
{
  /* A trial first has this long to move the data and wake the threads.  */
  TRIAL_CALLS = 2,
  TRIAL_TIME = 500000,

  /* The stints in between are long enough that trials cost about 2%, and
     double each time that a trial changes nothing.  */
  CALLS_PER_THREAD = 384,
  STINT_TIME = 25000000,
  MAX_CONFIRMATIONS = 4,

  /* Alone must be better by one part in this many.  */
  MARGIN = 16
};

/* Whether the stint of H has only its measured calls to go, at NOW.  */
static bool
is_ripe (const struct habit *h, int64_t threads, int64_t now)
{
  if (h->is_on_trial)
    return h->calls > TRIAL_CALLS && now - h->start >= TRIAL_TIME;
  return h->calls >= (threads * CALLS_PER_THREAD) << h->confirmations
         && now - h->start >= (int64_t)STINT_TIME << h->confirmations;
}

static void
add_period (struct habit *h, int64_t period)
{
  int at = h->measured++;
  for (; at > 0 && h->periods[at - 1] > period; at--)
    h->periods[at] = h->periods[at - 1];
  h->periods[at] = period;
}

/* End the stint of H at NOW.  A trial that has won goes on as the habit.  */
static void
end_stint (struct habit *h, int64_t now)
{
  int64_t period = h->periods[MEASURED_CALLS / 2];
  int64_t alone = h->is_alone ? period : h->earlier_period,
          shared = h->is_alone ? h->earlier_period : period;
  if (h->is_on_trial && h->is_alone == (alone + alone / MARGIN < shared))
    h->confirmations = 0;
  else
    {
      h->is_alone = !h->is_alone;
      h->confirmations
          += h->is_on_trial && h->confirmations < MAX_CONFIRMATIONS;
    }
  h->is_on_trial = !h->is_on_trial;
  h->earlier_period = period;
  h->start = now;
  h->calls = h->measured = 0;
  h->is_ending = false;
}

bool
polyopt_habit_is_alone (struct habits *habits, polyopt_body *body,
                        int64_t work, int64_t threads, int64_t now)
{
  uint64_t hash = ((uintptr_t)body + (uint64_t)work) * 0x9e3779b97f4a7c15U;
  struct habit *h
      = &habits->of[(hash >> 32) % (sizeof habits->of / sizeof *habits->of)];
  if (h->body != body || h->work != work)
    *h = (struct habit){ .body = body, .work = work, .start = now };

  h->calls++;
  if (h->is_ending)
    add_period (h, now - h->last_call);
  h->is_ending |= is_ripe (h, threads, now);
  if (h->measured == MEASURED_CALLS)
    end_stint (h, now);
  h->last_call = now;
  return h->is_alone;
}
