/* The code that is emitted for an amount agrees with the constant that the
   same calls give, so that the guard decides as the compiler would.  */

#include "check.h"
#include "fixture.h"
#include "schedule/estimate/amount.h"

typedef struct amount formula (struct amount x, struct amount y);

static const int64_t samples[]
    = { 1, 2, 3, 7, 8, 12, 96, 100, 101, 4096, 1000003 };

/* Return what BLOCK leaves in RESULT if the two INPUTS have VALUES, or
   INT64_MIN if that does not fold.  */
static int64_t
evaluate (const stmt_vec *block, struct expr *result, struct expr **inputs,
          struct expr **values)
{
  for (int k = block->n - 1; k >= 0; k--)
    result = expr_replace (result, block->at[k]->target, block->at[k]->value);
  result = expr_replace_all (result, 2, inputs, values);
  return result->op == OP_CONST ? result->value : INT64_MIN;
}

/* Whether F of X and Y is within a rounding and the part TOLERANCE of its
   constant, when the operands whose bits are in UNKNOWN come at run time.  */
static bool
agrees_at (struct job *job, formula *f, double tolerance, int64_t x, int64_t y,
           unsigned unknown)
{
  struct ir *ir = job->ir;
  stmt_vec block = { 0 };
  struct calculator calculator = { ir, &block, { .arena = job->arena } };
  struct expr *inputs[] = { new_index (ir, "x"), new_index (ir, "y") },
              *values[] = { expr_index (ir, x), expr_index (ir, y) };
  struct amount result
      = f (amount_of (&calculator, (unknown & 1 ? inputs : values)[0]),
           amount_of (&calculator, (unknown & 2 ? inputs : values)[1]));
  double actual
      = (double)evaluate (&block, amount_expr (ir, result), inputs, values),
      expected = f (constant ((double)x), constant ((double)y)).value;
  double slack = tolerance > 0 ? 1 + tolerance * expected : 0;
  if (actual >= expected - slack && actual <= expected + slack)
    return true;
  printf ("%g for %g, at %g and %g\n", actual, expected, (double)x, (double)y);
  return false;
}

static bool
agrees (formula *f, double tolerance)
{
  struct job *job = new_job (&default_options);
  bool holds = true;
  for (int i = 0; i < LENGTH (samples); i++)
    for (int j = 0; j < LENGTH (samples); j++)
      for (unsigned unknown = 1; holds && unknown <= 3; unknown++)
        holds = agrees_at (job, f, tolerance, samples[i], samples[j], unknown);
  job_free (job);
  return holds;
}

static struct amount
padded (struct amount x, struct amount y)
{
  return times (scaled (ceiling (x, 8), 8), y);
}

static struct amount
aligned (struct amount x, struct amount y)
{
  return alignment (times (x, y));
}

static struct amount
stepped (struct amount x, struct amount y)
{
  return if_at_most (x, 100.5, y, plus (x, y));
}

/* Constant terms go along with a variable, and must not get lost.  */
static struct amount
offset (struct amount x, struct amount y)
{
  struct amount up = plus (x, constant (5)), down = minus (x, constant (1));
  struct amount span = minus (most (up, down), least (down, y));
  return if_at_most (up, 101, times (span, up), quotient (plus (up, y), up));
}

static double factor;

static struct amount
scaled_product (struct amount x, struct amount y)
{
  return scaled (times (x, y), factor);
}

/* Whether scaling by FACTOR errs by less than 2%.  */
static bool
scales_by (double value)
{
  factor = value;
  return agrees (scaled_product, 0.02);
}

static void
test_values (void)
{
  CHECK (agrees (plus, 0));
  CHECK (agrees (minus, 0));
  CHECK (agrees (times, 0));
  CHECK (agrees (least, 0));
  CHECK (agrees (most, 0));
  CHECK (agrees (quotient, 0));
  CHECK (agrees (padded, 0));
  CHECK (agrees (aligned, 0));
  CHECK (agrees (stepped, 0));
  CHECK (agrees (offset, 0));

  CHECK (scales_by (0) && scales_by (1) && scales_by (64));
  CHECK (scales_by (0.5) && scales_by (1 / 1.12) && scales_by (2.7));
  CHECK (scales_by (0.3));
  CHECK (scales_by (0.04));
  CHECK (scales_by (0.01) && scales_by (1e-7) && scales_by (1e-300));
  CHECK (scales_by (8.4));
  CHECK (scales_by (100.4));
}

/* The guard's code is short, and can neither trap nor raise a flag.  */
static void
test_code (void)
{
  struct job *job = new_job (&default_options);
  stmt_vec block = { 0 };
  struct calculator calculator = { job->ir, &block, { .arena = job->arena } };
  CHECK (!amount_of (&calculator, expr_index (job->ir, 5)).var);

  struct amount x = amount_of (&calculator, new_index (job->ir, "x"));
  CHECK (times (x, constant (1)).var == x.var && block.n == 0);
  CHECK (!times (x, constant (0)).var);
  struct amount first = scaled (ceiling (x, 6), 0.3);
  int length = block.n;
  CHECK (scaled (ceiling (x, 6), 0.3).var == first.var && block.n == length);
  unsigned traits = 0;
  FOR_EACH (stmt, block)
    traits |= stmt->value->traits;
  CHECK (!(traits & MAY_TRAP));

  CHECK (amount_expr (job->ir, constant (2.5))->value == 3);
  CHECK (amount_expr (job->ir, constant (1e30))->value > INT64_MAX / 4);
  job_free (job);
}

int
main (void)
{
  test_values ();
  test_code ();
  return 0;
}
