/* Building the operations that only vectors have.  */

#ifndef POLYOPT_IR_VECTOR_H
#define POLYOPT_IR_VECTOR_H

#include "ir/expr.h"

enum
{
  MAX_LANES = 64
};

/* Return the type of a mask for vectors of TYPE.  */
static inline struct type
mask_type (struct type type)
{
  type.kind = KIND_BOOL;
  return type;
}

struct expr *expr_splat (struct expr *e, int lanes);

/* Return the vector of all the lanes of the N PARTS, a power of two.  */
struct expr *expr_join (int n, struct expr *const *parts);

/* Return so many LANES of VECTOR, from number FIRST on.  */
struct expr *expr_extract (struct expr *vector, int first, int lanes);

/* Return the vector whose lane I is lane PICKS[I] of A and then B.  */
struct expr *expr_shuffle (struct expr *a, struct expr *b, const int *picks);

/* Return the vector of integers of TYPE whose lane I is I times STEP.  */
struct expr *expr_ramp (struct ir *ir, struct type type, int64_t step);

/* Return the sums of the products of A and B, by pairs of lanes.  */
struct expr *expr_dot (struct expr *a, struct expr *b);

/* Whether VALUE adds to SUM, an integer of 32 bits, the product of two loads
   that each fit 16 bits with a sign.  If so, set FACTORS to those.  */
bool is_dot_update (struct expr *sum, struct expr *value,
                    struct expr **factors);

struct expr *expr_any (struct expr *mask);

/* Return MASK as one for elements of so many BITS.  */
struct expr *mask_for (struct expr *mask, int bits);

/* Return A in the lanes of MASK, which may have any width, and else B.  */
struct expr *expr_blend (struct expr *mask, struct expr *a, struct expr *b);

/* Return MASK as integers of its width: -1 where it holds, and else 0.  */
struct expr *mask_as_numbers (struct expr *mask);

/* Return whether lane number LANE of MASK holds.  */
struct expr *mask_lane (struct expr *mask, int lane);

#endif
