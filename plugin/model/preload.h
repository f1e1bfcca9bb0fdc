/* Deciding where the guard may perform a region's invariant loads.  */

#ifndef POLYOPT_MODEL_PRELOAD_H
#define POLYOPT_MODEL_PRELOAD_H

#include "model/affine.h"

/* What is known of one preloaded variable.  */
struct preloaded
{
  struct expr *var, *load;
  isl_set *where; /* The parameters for which it has been loaded.  */

  /* The source may store to it before it first loads it, so what the guard
     loads may be garbage until the test for overlap has passed.  */
  bool is_doubtful;
};

typedef VEC (struct preloaded *) preloaded_vec;

/* Have the guard perform STEP, a preload at SITE, wherever the source does.
   AFTER_STORE says whether a store may run before it first does.  */
bool model_preload (const struct site *site, const struct step *step,
                    bool after_store, preloaded_vec *known);

#endif
