/* Borrowing the calling thread's pool of libgomp threads.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_POOL_H
#define POLYOPT_POOL_H

#include "common.h"

/* Return how many threads the caller can expect to put to work.  It is 1 where
   a team would be noticed, or could hang.  */
int64_t polyopt_pool_size (void);

/* Whether the pool exists, or WORK and all that came before it would have
   repaid its creation.  */
bool polyopt_pool_pays (int64_t work);

/* Start a team of libgomp's default size, whose other members call SERVE with
   DATA.  Return its size, or 0 if none started.  Otherwise the caller must end
   it with GOMP_parallel_end.  This may change errno.  */
int64_t polyopt_pool_start (void (*serve) (void *), void *data);

/* Return the number of cores that the caller could keep busy when it first
 * asked.  */
int64_t polyopt_pool_cores (void);

#endif
