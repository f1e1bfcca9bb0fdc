/* The share of the processors that the process's control groups allow it.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_QUOTA_H
#define POLYOPT_QUOTA_H

#include "common.h"

/* Return how many cores the process may keep busy, rounded up, or MAX_THREADS
   if there is no limit.  The file MEMBERSHIP names its group in the hierarchy
   at ROOT.  This may change errno.  */
int64_t polyopt_quota (const char *membership, const char *root);

#endif
