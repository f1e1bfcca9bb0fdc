/* Deciding where the guard may perform a region's invariant loads.  */

#ifndef POLYOPT_MODEL_PRELOAD_H
#define POLYOPT_MODEL_PRELOAD_H

#include "model/affine.h"

/* What is known of one preloaded variable.  */
struct preloaded
{
  struct expr *var, *load;
  isl_set *where;       /* The parameters for which it has been loaded.  */
  struct record record; /* What exists there, since the source loads it.  */

  /* The source may store to it before it loads it, so what the guard
     loads may be garbage until the test for overlap has passed.  */
  bool is_doubtful;

  /* How many of the current loops may overwrite it and load it again.  */
  int depth;
};

typedef VEC (struct preloaded *) preloaded_vec;

/* Have the guard perform STEP, a preload at SITE, wherever the source does.
   AFTER_STORE says whether a store precedes it in the text, and IS_EARLY
   whether it runs in the first iteration of every loop, if at all.  */
bool model_preload (const struct site *site, const struct step *step,
                    bool after_store, bool is_early, preloaded_vec *known);

/* Note in KNOWN the end of a loop that DEPTH others enclose, which comes
   AFTER_STORE or not.  */
void end_preloads_of_loop (int depth, bool after_store, preloaded_vec *known);

#endif
