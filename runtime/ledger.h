/* Whether a team gains more time than it loses.  Times are in nanoseconds.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_LEDGER_H
#define POLYOPT_LEDGER_H

#include "common.h"

/* It starts as zeros.  The workers are to be left out until RESTS_UNTIL.  */
struct ledger
{
  int64_t balance, last_gain, rests_until;
  int failures;
};

/* Enter in LEDGER that a loop which ended at NOW took GAIN less time than the
   caller would have taken alone.  */
void polyopt_ledger_enter (struct ledger *ledger, int64_t gain, int64_t now);

#endif
