/* Whether a device would be faster than the host.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_PAYOFF_H
#define POLYOPT_PAYOFF_H

#include "common.h"

/* Return about how many nanoseconds a device would save on OFFLOAD, if each
   launch takes LAUNCH_TIME of them.  */
int64_t polyopt_saving (const struct polyopt_offload *offload,
                        int64_t launch_time);

/* Whether to set up a device or a program, for the sake of SAVING.  That is so
   once the calls that went without would have paid for it.  */
bool polyopt_setup_pays (int64_t saving);

#endif
