/* Quotients and remainders by sizes that are known only at run time.  */

#ifndef POLYOPT_MODEL_DIVISIONS_H
#define POLYOPT_MODEL_DIVISIONS_H

#include "model/affine.h"

/* Return the value of E, if it divides by the stride of one of its counters,
   and otherwise null.  */
const struct poly *division_poly (const struct site *site, struct expr *e);

/* For expr_rewrite: turn the remainders that make subscripts periodic into
   choices.  DATA is the site.  */
struct expr *unwrap_subscripts (struct expr *e, void *data);

/* Whether the divisions, shifts and masks of E nest as they do in a hash.  The
   time that isl takes over those is not bounded by its count of operations. */
bool divides_too_often (const struct expr *e);

#endif
