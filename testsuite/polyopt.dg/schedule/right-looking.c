/* The loop in which each result gathers from earlier ones goes outside, and
   leaves independent updates innermost.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define N 90

unsigned cost[N][N], sizes[N + 1];
int split[N][N];
float weight[N][N];
double series[N], divisor[N], quotient[N];

/* The loop over the rows has to run backward.  */
OPAQUE void
by_lengths (int n)
{
  for (int length = 1; length < n; length++) /* { dg-line lengths } */
    for (int i = 0; i < n - length; i++)
      {
        int j = i + length;
        cost[i][j] = -1;
        for (int k = i; k < j; k++)
          {
            unsigned c = cost[i][k] + cost[k + 1][j] + sizes[i] * sizes[k + 1];
            if (c < cost[i][j])
              cost[i][j] = c, split[i][j] = k;
          }
      }
}

/* The sum keeps its order, and is finished in the step that first reads it. */
OPAQUE void
by_columns (int n)
{
  for (int j = 1; j < n; j++) /* { dg-line columns } */
    for (int i = j - 1; i >= 0; i--)
      {
        float sum = 0;
        for (int k = i; k < j; k++)
          sum += weight[i][k] * weight[k + 1][j];
        weight[i][j] = sum / (1 + sum * sum);
      }
}

OPAQUE void
divide (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line divide } */
    {
      double rest = series[i];
      for (int k = 0; k < i; k++)
        rest -= quotient[k] * divisor[i - k];
      quotient[i] = rest * 1e-5;
    }
}

/* This sum starts from the result just before, so it cannot start early.  */
OPAQUE void
latest_first (int n)
{
  for (int i = 1; i < n; i++)
    {
      double rest = quotient[i - 1];
      for (int k = 0; k < i; k++)
        rest -= quotient[k] * divisor[i - k];
      quotient[i] = rest * 1e-5;
    }
}

int
main (void)
{
  fill (sizes, sizeof sizes);
  fill_float (weight, sizeof weight);
  fill_double (series, sizeof series);
  fill_double (divisor, sizeof divisor);
  for (int n = 0; n <= N; n += n < 10 ? 1 : 16)
    {
      by_lengths (n);
      by_columns (n);
      divide (n);
      latest_first (n);
      mix (cost, sizeof cost);
      mix (split, sizeof split);
      mix (weight, sizeof weight);
      mix (quotient, sizeof quotient);
    }
  return finish ();
}

/* { dg-optimized "order i, k, length" "" { target *-*-* } lengths } */
/* { dg-optimized "order i, k, j" "" { target *-*-* } columns } */
/* { dg-optimized "order k, i" "" { target *-*-* } divide } */
/* { dg-final { kernel-ran lengths } } */
/* { dg-final { kernel-ran columns } } */
/* { dg-final { kernel-ran divide } } */
/* { dg-final { same-output-as-plain } } */
