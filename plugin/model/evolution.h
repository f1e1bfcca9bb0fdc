/* How the integers of a lifted region evolve with its loops.

   Each loop has a count, a counter that starts at 0.  A value is fixed if it
   is the same in each iteration of the outermost loop, and the guard can
   compute it from the inputs and the other counts.  */

#ifndef POLYOPT_MODEL_EVOLUTION_H
#define POLYOPT_MODEL_EVOLUTION_H

#include "ir/poly.h"
#include "ir/region.h"

/* What is known of a variable.  Either part may be null.  POLY is its value
   modulo 2^64, and each atom of that is a count or a fixed index.  */
struct evolution
{
  struct expr *fixed;
  const struct poly *poly;
};

struct evolutions
{
  struct ir *ir;
  struct evolution *of; /* By variable.  */

  /* By variable: the step that assigns it, unless it is a member.  */
  const struct step **definition;
};

/* A loop runs its body for each COUNT below ITERATIONS, which is fixed.  If
   its test IS_AT_TOP, that is then made once more.  */
struct counted_loop
{
  struct expr *count, *iterations;
  bool is_at_top;
};

/* Return the evolutions of the inputs of REGION.  They have no IR if a
   variable other than a member is assigned twice.  */
struct evolutions start_evolutions (const struct region *region);

/* Take VAR, which keeps its value while the loops run, for fixed.  */
void evolve_invariant (struct evolutions *v, struct expr *var);

/* Take in STEP, which assigns a scalar.  It IS_EXACT if the guard can tell
   whether it runs; otherwise nothing that may trap becomes fixed.  */
void evolve_step (struct evolutions *v, const struct step *step,
                  bool is_exact);

/* Take in what LOOP, at DEPTH, carries.  Return its count, which is null
   unless its iterations are known.  IS_EXACT is as above.  */
struct counted_loop evolve_loop (struct evolutions *v,
                                 const struct region_loop *loop, int depth,
                                 bool is_exact);

/* Forget the variables of LOOP, which has ended.  */
void forget_loop (struct evolutions *v, const struct region_loop *loop);

/* Return the lifted E as a fixed value, or as a polynomial, or null.  */
struct expr *fixed_value (const struct evolutions *v, struct expr *e,
                          bool is_exact);
const struct poly *evolved_poly (const struct evolutions *v, struct expr *e,
                                 bool is_exact);

/* Return P as a value of the integer TYPE, computed without overflow.  */
struct expr *poly_value (const struct poly *p, struct type type);

/* Whether each atom of P that depends on COUNT is COUNT, at most once a term.
 */
bool is_linear_in (const struct poly *p, const struct expr *count);

#endif
