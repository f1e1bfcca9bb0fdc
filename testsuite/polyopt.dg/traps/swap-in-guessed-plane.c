/* The kernel is made for a STEP of 1, where the two planes are one.  A store
   between the two loads then keeps the exchange from being a swap.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

#include "harness.h"

#include <math.h>

enum
{
  N = 110
};

struct plane
{
  double v[N];
} planes[2];

double a[N][N];
int pivots[N];

#define FACTORISE(FIRST, SECOND)                                              \
  for (int k = 0; k < n; k++)                                                 \
    {                                                                         \
      int p = k;                                                              \
      for (int i = k + 1; i < n; i++)                                         \
        if (fabs (a[i][k]) > fabs (a[p][k]))                                  \
          p = i;                                                              \
      if (k * step < limit)                                                   \
        pivots[k] = p;                                                        \
      double at_k, at_p;                                                      \
      at_##FIRST = q[step].v[FIRST];                                          \
      q[1].v[FIRST] = 1;                                                      \
      at_##SECOND = q[step].v[SECOND];                                        \
      q[step].v[k] = at_p;                                                    \
      q[step].v[p] = at_k;                                                    \
      for (int j = 0; j < n; j++)                                             \
        {                                                                     \
          double t = a[k][j];                                                 \
          a[k][j] = a[p][j];                                                  \
          a[p][j] = t;                                                        \
        }                                                                     \
      for (int i = k + 1; i < n; i++)                                         \
        {                                                                     \
          double m = a[i][k] /= a[k][k];                                      \
          for (int j = k + 1; j < n; j++)                                     \
            a[i][j] -= m * a[k][j];                                           \
        }                                                                     \
    }

OPAQUE void
held_in_scalar (int n, int step, int limit, struct plane *q)
{
  FACTORISE (k, p); /* { dg-line held } */
}

OPAQUE void
forwarded (int n, int step, int limit, struct plane *q)
{
  FACTORISE (p, k); /* { dg-line moved } */
}

int
main (void)
{
  fill_double (planes, sizeof planes);
  fill_double (a, sizeof a);
  held_in_scalar (N, 1, N, planes);
  mix (planes, sizeof planes);
  printf ("%llx\n", (unsigned long long)hash);

  fill_double (planes, sizeof planes);
  fill_double (a, sizeof a);
  forwarded (N, 1, N, planes);
  mix (planes, sizeof planes);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran held } } */
/* { dg-final { kernel-ran moved } } */
/* { dg-final { same-output-as-plain } } */
