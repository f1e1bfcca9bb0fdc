/* A worker that loses its core in the middle of a task holds up the caller for
   some time slices, which is more than it saves in short loops.  So the
   workers of a team that is in debt rest, for longer each time.

   This decides who runs the tasks and never what they are, so results do not
   depend on it.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "ledger.h"

enum
{
  /* A debt of less than a time slice is taken for chance.  */
  OVERDRAFT = 2000000,

  /* No more than this is remembered of earlier gains.  */
  MAX_BALANCE = 20000000,

  /* A rest is so many times the debt, and doubles up to MAX_FAILURES times. */
  REST_FACTOR = 4,
  MAX_FAILURES = 4
};

void
polyopt_ledger_enter (struct ledger *ledger, int64_t gain, int64_t now)
{
  /* One large gain may only mean that the caller lost its own core.  */
  int64_t trusted = least (gain, greatest (ledger->last_gain, 0));
  ledger->last_gain = gain;
  ledger->balance = least (ledger->balance + trusted, MAX_BALANCE);
  if (ledger->balance == MAX_BALANCE)
    ledger->failures = 0;
  if (ledger->balance >= -OVERDRAFT)
    return;

  /* The process may just have been stopped for a long time.  */
  int64_t debt = least (-ledger->balance, MAX_BALANCE);
  ledger->rests_until = now + (debt * REST_FACTOR << ledger->failures);
  ledger->failures += ledger->failures < MAX_FAILURES;
  ledger->balance = 0;
}
