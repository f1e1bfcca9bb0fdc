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

#endif
