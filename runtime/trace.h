/* Messages on stderr.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_TRACE_H
#define POLYOPT_TRACE_H

/* Print KEY and then DETAILS as a line, unless one with that KEY has been.  */
void polyopt_say_once (const char *key, const char *details);

/* Say that the region at WHERE, unless that is null, did not run on DEVICE
   because of CAUSE.  */
void polyopt_trace_failure (const char *where, const char *device,
                            const char *cause);

#endif
