/* Recognising running minima and maxima, and what is recorded beside them.  */

#ifndef POLYOPT_IR_EXTREMA_H
#define POLYOPT_IR_EXTREMA_H

#include "ir/kernel.h"

/* "if (TEST) { VAR = TERM; FOLLOWERS = VALUES; }", where TEST compares TERM
   with VAR.  Nothing else in TEST, TERM or VALUES depends on the recurrences,
   and nothing that may trap is evaluated only by the outcome of that
   comparison.  */
struct extremum
{
  struct expr *var, *term, *test;
  expr_vec followers, values;
  bool is_maximum;
  bool takes_ties; /* Of equal terms, the last wins.  */

  /* TEST holds where both of these do.  */
  struct expr *mask, *comparison;

  /* The source's MIN, MAX or call, or null if it has TEST itself.  */
  const struct expr *operation;

  /* TEST is right only if neither VAR nor TERM is a NaN.  */
  bool needs_numbers;
};

static inline bool
is_masked (const struct extremum *e)
{
  return !expr_is (e->mask, true);
}

struct extrema
{
  VEC (struct extremum *) all;

  /* ALL describes the iterations in which each of the FLAGS has its value in
     SETTLED, which it then keeps.  */
  expr_vec flags, settled;
};

/* RUN is part of an iteration, with only assignments and tests.  Of what it
   assigns, only STATE outlives it.  Return its extrema, or null if it does
   anything else.  */
const struct extrema *find_extrema (const stmt_vec *run,
                                    const expr_vec *state);

/* Return OP_MIN or OP_MAX if E is that of VAR and something else, and
   otherwise OP_CONST.  */
enum op extremum_op (const struct expr *e, const struct expr *var);

/* Whether the real E is sure to be no negative zero.  */
bool lacks_sign (const struct expr *e);

/* Whether it matters to E which of equal terms wins.  */
bool minds_ties (const struct extremum *e);

#endif
