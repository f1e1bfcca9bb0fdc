/* Numbers that may be known only at run time.

   The estimate is written once.  At compile time its amounts are constants.
   For the guard they are indices, and the same calls emit the code for them.
   That code has no floating point, which would raise flags.  It may overflow,
   but only for loops that would run for years.  */

#ifndef POLYOPT_SCHEDULE_ESTIMATE_AMOUNT_H
#define POLYOPT_SCHEDULE_ESTIMATE_AMOUNT_H

#include "ir/kernel.h"
#include "job.h"

/* Code goes to BLOCK, and each value is computed once.  */
struct calculator
{
  struct ir *ir;
  stmt_vec *block;
  struct memo variables;
};

/* VALUE, plus the variable VAR of CALCULATOR's unless that is null.  */
struct amount
{
  double value;
  struct expr *var;
  struct calculator *calculator;
};

static inline struct amount
constant (double value)
{
  return (struct amount){ value, NULL, NULL };
}

/* Return the amount that is the index E.  */
struct amount amount_of (struct calculator *calculator, struct expr *e);

/* Return A as an index.  */
struct expr *amount_expr (struct ir *ir, struct amount a);

struct amount plus (struct amount a, struct amount b);
struct amount minus (struct amount a, struct amount b);
struct amount times (struct amount a, struct amount b);
struct amount scaled (struct amount a, double factor);
struct amount least (struct amount a, struct amount b);
struct amount most (struct amount a, struct amount b);

/* Return A divided by B, which is positive, and rounded down or up.  */
struct amount quotient (struct amount a, struct amount b);
struct amount ceiling (struct amount a, int b);

/* Return the greatest power of two that divides A.  */
struct amount alignment (struct amount a);

/* Return YES if A is at most LIMIT, and else NO.  */
struct amount if_at_most (struct amount a, double limit, struct amount yes,
                          struct amount no);

#endif
