/* Timing the phases of a session, if POLYOPT_DEVICE_TIMES is set.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_METER_H
#define POLYOPT_METER_H

#include "common.h"

enum phase
{
  PHASE_OPEN,
  PHASE_ALLOCATE,
  PHASE_IN,
  PHASE_KERNELS,
  PHASE_OUT,
  PHASES
};

/* Start a session, in its first phase.  */
void polyopt_meter_start (void);

/* Count the time from now for PHASE, and COUNT more bytes or launches.  */
void polyopt_meter_enter (enum phase phase, int64_t count);

/* Print the times of the session, which has run on DEVICE.  */
void polyopt_meter_report (const char *device);

#endif
