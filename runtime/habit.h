/* Whether a kernel that is called again and again is better off alone.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_HABIT_H
#define POLYOPT_HABIT_H

#include "common.h"

/* A stint ends with so many calls whose periods count.  */
enum
{
  MEASURED_CALLS = 9
};

/* What is known of the kernel whose first shared loop has BODY and WORK.  Its
   calls come in stints, which are alone and shared by turns.  A period is the
   time from one call to the next.  */
struct habit
{
  polyopt_body *body;
  int64_t work, last_call;
  bool is_alone, is_on_trial;
  int confirmations;

  /* Of this stint.  Once it IS_ENDING, so many PERIODS are MEASURED, in
     rising order.  */
  int64_t start, calls;
  bool is_ending;
  int measured;
  int64_t periods[MEASURED_CALLS];

  /* The median of those of the stint before.  */
  int64_t earlier_period;
};

/* It starts as zeros.  Kernels that collide in it are always shared.  */
struct habits
{
  struct habit of[64];
};

/* Note a call at NOW, in nanoseconds, of the kernel with BODY and WORK, which
   could have THREADS.  Return whether the caller should run it alone.  */
bool polyopt_habit_is_alone (struct habits *habits, polyopt_body *body,
                             int64_t work, int64_t threads, int64_t now);

#endif
