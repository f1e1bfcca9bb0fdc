/* Workers rest while they lose time, and only then.  */

#include "ledger.h"
#include "support.h"

#define MILLISECOND INT64_C (1000000)

/* Enter GAIN in LEDGER as its rest ends.  Return the length of the next.  */
static int64_t
rest_after (struct ledger *ledger, int64_t gain)
{
  int64_t now = ledger->rests_until;
  polyopt_ledger_enter (ledger, gain, now);
  return ledger->rests_until - now;
}

int
main (void)
{
  const int64_t stall = -8 * MILLISECOND;
  struct ledger ledger = { 0 };
  CHECK (rest_after (&ledger, -MILLISECOND) == 0);
  int64_t first = rest_after (&ledger, stall + MILLISECOND);
  CHECK (first > -stall);
  CHECK (rest_after (&ledger, stall) == 2 * first);

  /* One gain proves nothing.  Steady ones cover a stall, and are a new
     start.  */
  CHECK (rest_after (&ledger, 100 * MILLISECOND) == 0);
  CHECK (rest_after (&ledger, stall) == 4 * first);
  for (int loop = 0; loop < 100; loop++)
    rest_after (&ledger, MILLISECOND);
  CHECK (rest_after (&ledger, stall) == 0);
  CHECK (rest_after (&ledger, stall - ledger.balance) == first);

  for (int loop = 0; loop < 100; loop++)
    rest_after (&ledger, -3600000 * MILLISECOND);
  CHECK (rest_after (&ledger, -3600000 * MILLISECOND) < 2000 * MILLISECOND);
  return 0;
}
