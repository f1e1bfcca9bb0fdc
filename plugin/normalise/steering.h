/* What decides whether, and from where, the source performs a preload.  */

#ifndef POLYOPT_NORMALISE_STEERING_H
#define POLYOPT_NORMALISE_STEERING_H

#include "ir/region.h"

/* Set `steered_by' and `is_steered_in_loop' in each of PRELOADS.  That has an
   entry for each of the N_LIFTED variables of LIFTED, a region whose indices
   are not yet resolved: the preloads that stand for its assignment.  */
void trace_steering (const struct region *lifted, int n_lifted,
                     const step_vec *preloads);

#endif
