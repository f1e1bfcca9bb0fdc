/* Arithmetic that checks for overflow, and the ranges of polynomials.  */

#ifndef POLYOPT_SCAN_CHECKED_H
#define POLYOPT_SCAN_CHECKED_H

#include "model/assumption.h"
#include "scan/extent.h"

/* Arithmetic on indices in BLOCK, which sets FAILED if it overflows.  */
struct checked
{
  stmt_vec *block;
  struct expr *failed;
};

struct checked start_checked (struct ir *ir, stmt_vec *block);
struct expr *checked (struct checked *c, enum op op, struct expr *a,
                      struct expr *b);
struct expr *checked_poly (struct checked *c, const struct poly *p);

/* Have C fail if CONDITION holds.  */
void fail_if (struct checked *c, struct expr *condition);

/* Return A OP B for indices, without any meaning if it overflows.  */
struct expr *wrapping (enum op op, struct expr *a, struct expr *b);

/* Widen *RANGE by SCALE times the values of E.  */
void add_scaled (struct checked *c, struct extent *range,
                 const struct poly *scale, struct extent e);

/* Return the range of the parts of B that are not inspected.  Its EXISTS tells
   by itself whether B's domain is empty.  */
struct extent emit_static_range (struct job *job, struct checked *c,
                                 const struct bounded *b);

/* The same for all of B, and for B with each of the VARIANTS in place of its
   only inspected value.  The loads of the source must be known to be safe
   throughout its domain.  */
struct extent emit_range (struct job *job, struct checked *c,
                          const struct bounded *b, const expr_vec *variants);

#endif
