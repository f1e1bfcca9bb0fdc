/* Running minima and maxima in lanes, over ties, zeros and NaNs.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

OPAQUE void
first_largest (int n, double *result, const float *a)
{
  float best = a[0];
  int at = 0;
  for (int i = 1; i < n; i++) /* { dg-final { lanes-ran . } } */
    if (a[i] > best)
      best = a[i], at = i;
  result[0] = best, result[1] = at;
}

OPAQUE void
last_least (int n, double *result, const float *a)
{
  float best = 9;
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    best = a[i] <= best ? a[i] : best;
  result[0] = best;
}

/* A NaN is taken, and then replaced by whatever follows.  */
OPAQUE void
restarting (int n, double *result, const float *a)
{
  float best = -9;
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    best = best > a[i] ? best : a[i];
  result[0] = best;
}

OPAQUE void
by_library (int n, double *result, const float *a)
{
  float best = NAN;
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    best = fmaxf (best, a[i] + 1);
  result[0] = best;
}

/* The mask keeps the loop within the array.  */
OPAQUE void
masked (int n, double *result, const float *a, const int *wanted)
{
  float best = 0;
  long at = -1;
  _Bool is_first = 1;
  for (long i = 0; i < n + M; i++) /* { dg-final { lanes-ran . } } */
    if (wanted[i] > 0 && (is_first || a[i] > best))
      best = a[i], at = i, is_first = 0;
  result[0] = best, result[1] = at;
}

/* A lane's own maximum would let it read labels that the source does not.  */
OPAQUE void
labelled (int n, double *result, const float *a, const int *label)
{
  float best = -9;
  int found = 0;
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    if (a[i] > best)
      best = a[i], found = label[i];
  result[0] = best, result[1] = found;
}

/* Whether a term is compared with the maximum depends on the minimum.  */
OPAQUE void
entangled (int n, double *result, const float *a)
{
  float low = 9, high = -9;
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    if (a[i] < low)
      low = a[i];
    else if (a[i] > high)
      high = a[i];
  result[0] = low, result[1] = high;
}

/* Fill A with zeros of both signs, and with ones of the given SIGN.  About
   one in GAP is a NaN.  */
HARNESS void
fill_ties (float *a, int sign, int gap)
{
  for (int i = 0; i < N; i++)
    a[i] = random_bits () % gap == 0 ? NAN
           : random_bits () % 3      ? sign
           : random_bits () % 2      ? 0.0f
                                     : -0.0f;
}

int
main (void)
{
  ARRAY (float, a, N, fill_float);
  ARRAY (int, wanted, N + M, fill_int);
  ARRAY (int, label, 1, fill_int);
  ARRAY (double, result, 2, fill_double);
  memset (wanted + N, 0, M * sizeof *wanted);
  for (volatile int round = 0; round < 60; round++)
    {
      fill_ties (a, round % 2 ? 1 : -1, round % 3 ? 1000 : 1 + round / 3);
      TRY (first_largest (N, result, a), result, 2);
      TRY (last_least (N, result, a), result, 1);
      TRY (restarting (N, result, a), result, 1);
      TRY (by_library (N, result, a), result, 1);
      TRY (masked (N, result, a, wanted), result, 2);
      TRY (entangled (N, result, a), result, 2);
      a[0] = 2;
      TRY (labelled (N, result, a, label), result, 2);
    }
}

/* Only the first five merge their lanes.  */
/* { dg-final { scan-dump-times {;; after vectorise(?:(?!\n;; ).)*loses_} 5 } } */
/* { dg-final { same-output-as-plain } } */
