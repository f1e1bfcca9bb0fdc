/* Running minima and maxima in lanes, some of whose terms are skipped.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

/* The mask tests the term itself, and a zero would pass.  */
OPAQUE void
least_positive (int n, double *result, const float *a, const int *wanted)
{
  float best = 1e9;
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    if (wanted[i] > 0 && a[i] >= 0 && a[i] < best)
      best = a[i];
  result[0] = best;
}

/* The mask keeps what is recorded within the array too.  */
OPAQUE void
recorded (int n, double *result, const float *a, const int *wanted)
{
  double best = -1e9;
  float found = 0;
  for (int i = 0; i < n + M; i++) /* { dg-final { lanes-ran . } } */
    if (wanted[i] > 0 && a[i] > best)
      best = a[i], found = a[i];
  result[0] = best, result[1] = found;
}

/* A lane that has only NaNs keeps a negative zero.  */
OPAQUE void
magnitude (int n, double *result, double best, const double *x)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    if (fabs (x[i]) >= best)
      best = fabs (x[i]);
  result[0] = best;
}

/* The call is there only for errno.  */
OPAQUE void
complaining (int n, double *result, const float *a)
{
  float best = -1e9;
  int at = 0;
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    if (a[i] > best)
      best = a[i], at = i, (void)sqrtf (a[i] - 1e9f);
  result[0] = best, result[1] = at;
}

int
main (void)
{
  enum { WHOLE = 64 };
  ARRAY (float, a, WHOLE, fill_float);
  ARRAY (double, x, WHOLE, fill_double);
  ARRAY (int, wanted, WHOLE + M, fill_int);
  ARRAY (double, result, 2, fill_double);
  memset (wanted + WHOLE, 0, M * sizeof *wanted);
  for (volatile int i = 0; i < WHOLE; i++)
    x[i] = i % 2 ? 0 : NAN;
  TRY (least_positive (WHOLE, result, a, wanted), result, 1);
  TRY (magnitude (WHOLE, result, -0.0, x), result, 1);
  TRY (complaining (WHOLE, result, a), result, 2);
  TRY (recorded (WHOLE, result, a, wanted), result, 2);
}

/* Only the first three merge their lanes.  */
/* { dg-final { scan-dump-times {;; after vectorise(?:(?!\n;; ).)*loses_} 3 } } */
/* { dg-final { same-output-as-plain } } */
