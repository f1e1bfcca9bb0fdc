/* Polynomials with integer coefficients, over expressions that are taken as
   indivisible atoms.

   They are immutable.  One that would be too large, or whose coefficients
   would overflow, is null, and null flows through every operation.  */

#ifndef POLYOPT_IR_POLY_H
#define POLYOPT_IR_POLY_H

#include "ir/expr.h"

enum
{
  MAX_DEGREE = 7,
  MAX_TERMS = 160
};

/* FACTOR times the product of the atoms, which are sorted.  */
struct term
{
  int64_t factor;
  int degree;
  struct expr *atom[MAX_DEGREE];
};

/* A sum of nonzero terms, sorted so that higher degrees come first.  */
struct poly
{
  struct ir *ir;
  int n;
  struct term term[];
};

const struct poly *poly_constant (struct ir *ir, int64_t value);
const struct poly *poly_atom (struct expr *atom);
const struct poly *poly_term (struct ir *ir, const struct term *term);

const struct poly *poly_add (const struct poly *a, const struct poly *b);
const struct poly *poly_sub (const struct poly *a, const struct poly *b);
const struct poly *poly_mul (const struct poly *a, const struct poly *b);
const struct poly *poly_scale (const struct poly *a, int64_t factor);

bool poly_equal (const struct poly *a, const struct poly *b);

/* Return whether A is a constant, and if so store it in *VALUE.  */
bool poly_is_constant (const struct poly *a, int64_t *value);

/* Return whether A - B is a constant, and if so store it in *GAP.  This takes
   no memory, so it may be asked of each pair of accesses.  */
bool poly_gap (const struct poly *a, const struct poly *b, int64_t *gap);

/* Return the term of A, which is not null, that has no atoms, or 0.  */
int64_t poly_constant_term (const struct poly *a);

/* Return the greatest common divisor of the factors of A, or 0.  */
int64_t poly_content (const struct poly *a);
int64_t gcd64 (int64_t a, int64_t b);

/* Return a quotient Q of A by B, and set *REST to A - Q * B.  No term of
 *REST is a multiple of the first term of B.  */
const struct poly *poly_divide (const struct poly *a, const struct poly *b,
                                const struct poly **rest);

/* Return the sum of the terms of A that have an atom for which TEST holds,
   or, if not WANTED, of the others.  */
const struct poly *poly_filter (const struct poly *a,
                                bool (*test) (const struct expr *),
                                bool wanted);

/* Return the polynomial by which A multiplies ATOM.  */
const struct poly *poly_coefficient (const struct poly *a,
                                     const struct expr *atom);

/* Return the counters that occur in A, as in an expression.  */
unsigned poly_counters (const struct poly *a);

/* Return A as an expression of index type.  */
struct expr *poly_to_expr (const struct poly *a);

/* Return the polynomial that E computes, looking only through the sums and
   products of indices and addresses that poly_to_expr makes.  */
const struct poly *poly_of_index (struct expr *e);

/* Return the integer E as a polynomial, as if nothing wrapped.  */
const struct poly *loose_poly (struct expr *e);

/* Return E, an index or an address, with like terms collected.  */
struct expr *expr_collect (struct expr *e);

/* Return the index E divided by DIVISOR, of which it is a multiple.  */
struct expr *expr_divide_exactly (struct expr *e, int64_t divisor);

#endif
