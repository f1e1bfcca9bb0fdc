/* Saying why a region did not run on a device.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_TRACE_H
#define POLYOPT_TRACE_H

/* Print that the region at WHERE is not on DEVICE because of CAUSE, unless
   WHERE is null or that has been said.  */
void polyopt_trace_failure (const char *where, const char *device,
                            const char *cause);

#endif
