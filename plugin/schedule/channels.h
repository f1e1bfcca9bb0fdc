/* Interleaved channels whose number is known only at run time.

   In "a[x * channels + c]" the loop over C is too short for vectors, and that
   over X is not contiguous.  Collapsed into one loop, they suit vectors.  */

#ifndef POLYOPT_SCHEDULE_CHANNELS_H
#define POLYOPT_SCHEDULE_CHANNELS_H

#include "schedule/nest.h"

/* If counter DIM of statement I seems to run over the channels of a pixel,
   return the counter of the pixels.  Otherwise return -1.  */
int pixel_dim (const struct nest *nest, int i, int dim);

/* Return the trips of LOOP, if it counts from a constant up to a run-time
   invariant, or else null.  */
const struct poly *run_time_trips (const struct region_loop *loop);

/* Whether ACCESS depends on the counters CHANNEL and PIXEL only by the number
   of the element in its row, where a pixel has COUNT.  */
bool is_interleaved (const struct access *access, int channel, int pixel,
                     const struct poly *count);

#endif
