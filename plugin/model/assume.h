/* Recording what the guard must establish.  */

#ifndef POLYOPT_MODEL_ASSUME_H
#define POLYOPT_MODEL_ASSUME_H

#include "model/affine.h"

struct assumption *add_assumption (const struct site *site,
                                   enum assumption_kind kind);

/* Take P apart so that the guard can bound it at SITE, or return null.  If it
   IS_VITAL, an inspector may have to visit every point of SITE.  */
const struct bounded *bound_poly (const struct site *site,
                                  const struct poly *p, bool is_vital);

/* Return P, which is known to lie from 0 to MOST at SITE, as bounded.  */
const struct bounded *bound_by_size (const struct site *site,
                                     const struct poly *p, int64_t most);

/* Assume that P lies from LOW to HIGH throughout SITE.  Return false if the
   guard would have no way to tell.  */
bool assume_range (const struct site *site, enum assumption_kind kind,
                   const struct poly *p, int64_t low, int64_t high);

/* Assume that CONDITION holds nowhere in SITE.  Return false if the guard
   would have no way to tell.  */
bool assume_false (const struct site *site, enum assumption_kind kind,
                   struct expr *condition);

/* Note that the source leaves the region at SITE if TEST holds.  */
void add_exit (const struct site *site, const struct expr *test);

#endif
