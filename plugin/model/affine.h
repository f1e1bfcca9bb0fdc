/* Reading integer expressions as polynomials, and those as isl objects.

   Machine integers wrap, and isl's do not.  Where that could matter, these
   functions add an assumption to the model.  */

#ifndef POLYOPT_MODEL_AFFINE_H
#define POLYOPT_MODEL_AFFINE_H

#include "model/scop.h"

/* Where an expression is evaluated.  */
struct site
{
  struct scop *scop;
  origin_t origin;
  const struct path *path;
  isl_set *domain; /* One dimension for each enclosing counter.  */
  bool is_certain; /* It is evaluated throughout DOMAIN.  */

  /* The tests on data that the same assignment has passed, or null.  */
  struct expr *known;
};

/* Return the value of integer E, or null.  */
const struct poly *exact_poly (const struct site *site, struct expr *e);

/* Return a value that equals integer E modulo its width, or null.  */
const struct poly *modular_poly (const struct site *site, struct expr *e);

/* Return P as a function on the domain's space, or null if it is not
   piecewise quasi-affine.  */
__isl_give isl_pw_aff *affine_function (const struct site *site,
                                        const struct poly *p);

/* Return the part of the domain where CONDITION holds, or null if that is
   not affine or has too many pieces.  */
__isl_give isl_set *affine_condition (const struct site *site,
                                      struct expr *condition);

/* The same, for the job to own.  It is the domain itself if that is known to
   be all of it.  */
isl_set *where_holds (const struct site *site, struct expr *condition);

/* Narrow SITE to where the affine conjuncts of CONDITION hold.  Return the
   conjunction of the others.  */
struct expr *narrow_site (struct site *site, struct expr *condition);

/* Whether E is not the same throughout the region.  */
bool varies (const struct expr *e);

/* Return E so that, if it is invariant, the guard may evaluate it even where
   the source would not have.  */
struct expr *disarmed (struct expr *e);

#endif
