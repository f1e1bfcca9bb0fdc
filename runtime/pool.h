/* How many threads the caller may have, and their creation.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_POOL_H
#define POLYOPT_POOL_H

#include "place.h"

/* Return how many threads the caller can expect to put to work.  */
int64_t polyopt_pool_size (void);

/* Whether WORK and all that the caller has offered before would repay the
   creation of threads.  */
bool polyopt_pool_pays (int64_t work);

/* Return the number of cores that the caller could keep busy when it first
   asked.  */
int64_t polyopt_pool_cores (void);

/* Create THREAD, which is NUMBER in a team of SIZE, to call SERVE with DATA.
   It must end its DETOUR.  Return whether it exists.  This may change errno.
 */
bool polyopt_pool_create (pthread_t *thread, int64_t number, int64_t size,
                          struct detour *detour, void *(*serve) (void *),
                          void *data);

#endif
