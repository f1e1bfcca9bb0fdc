/* Subscripts that choose between two values.  */

#ifndef POLYOPT_MODEL_CHOICES_H
#define POLYOPT_MODEL_CHOICES_H

#include "model/affine.h"

/* Return the polynomial of E, a SELECT between flat indices by a test of the
   counters, with the choice made separately for each stride.  It is EXACT or
   modular.  Return null if E is anything else.  */
const struct poly *choice_poly (const struct site *site, struct expr *e,
                                bool exact);

/* If the address of LOAD chooses a base, or lets data choose between static
   offsets, return a choice of loads.  Otherwise return LOAD.  */
struct expr *distribute_load (struct expr *load);

#endif
