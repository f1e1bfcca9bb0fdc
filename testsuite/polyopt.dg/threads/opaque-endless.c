/* An inner loop that only an exit ends does not have the count that its test
   suggests.  The guard must still find that exit.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

#include <setjmp.h>

enum
{
  N = 64
};

int length[N];
double x[N], y[N];
jmp_buf way_out;

static inline double
row_sum (int i)
{
  double sum = 0;
  for (int k = 0; k < length[i]; k++)
    sum += x[k] * x[k + 1];
  return sum;
}

#define SCAN(name, type, relation, step)                                      \
  OPAQUE void name (int n, type end, type stop)                               \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        double sum = row_sum (i);                                             \
        for (type j = 0; j relation end; j += step)                           \
          {                                                                   \
            if (j == stop)                                                    \
              longjmp (way_out, 1);                                           \
            sum += x[j];                                                      \
          }                                                                   \
        y[i] = sum;                                                           \
      }                                                                       \
  }

SCAN (below, unsigned long, <, 1)  /* { dg-line below } */
SCAN (up_to, long, <=, 1)          /* { dg-line up_to } */
SCAN (until, int, !=, 1)           /* { dg-line until } */
SCAN (until_even, long, !=, 2)     /* { dg-line until_even } */

#define TRY(name, endless)                                                    \
  name (N, 6, 20);                                                            \
  mix (y, sizeof y);                                                          \
  if (!setjmp (way_out))                                                      \
    name (N, endless, 20);                                                    \
  mix (y, sizeof y)

int
main (void)
{
  fill_double (x, sizeof x);
  for (int i = 0; i < N; i++)
    length[i] = i % 7;
  TRY (below, -1);
  TRY (up_to, __LONG_MAX__);
  TRY (until, -1);
  TRY (until_even, 5);
  return finish ();
}

/* { dg-final { threads-ran below } } */
/* { dg-final { threads-ran up_to } } */
/* { dg-final { threads-ran until } } */
/* { dg-final { threads-ran until_even } } */
/* { dg-final { same-output-as-plain } } */
