/* Algebraic simplification, for the constructors of expressions.  */

#ifndef POLYOPT_IR_FOLD_H
#define POLYOPT_IR_FOLD_H

#include "ir/expr.h"

/* Return a simpler equal of E, which is not yet unique, or null.  */
struct expr *fold_expr (const struct expr *e);

#endif
