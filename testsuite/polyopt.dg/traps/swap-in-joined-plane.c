/* Two planes are spelled differently, but the model finds them to be one.  A
   store between the two loads then keeps the exchange from being a swap.  */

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

#define FACTORISE(PLANE, OTHER, FIRST, SECOND)                                \
  for (int k = 0; k < n; k++)                                                 \
    {                                                                         \
      int p = k;                                                              \
      for (int i = k + 1; i < n; i++)                                         \
        if (fabs (a[i][k]) > fabs (a[p][k]))                                  \
          p = i;                                                              \
      if (k * step < limit)                                                   \
        pivots[k] = p;                                                        \
      double at_k, at_p;                                                      \
      at_##FIRST = (PLANE).v[FIRST];                                          \
      (OTHER).v[FIRST] = 1;                                                   \
      at_##SECOND = (PLANE).v[SECOND];                                        \
      (PLANE).v[k] = at_p;                                                    \
      (PLANE).v[p] = at_k;                                                    \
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

/* The kernel is made for a STEP of 1.  */
OPAQUE void
held_in_scalar (int n, int step, int limit, struct plane *q)
{
  FACTORISE (q[step], q[1], k, p); /* { dg-line held } */
}

OPAQUE void
forwarded (int n, int step, int limit, struct plane *q)
{
  FACTORISE (q[step], q[1], p, k); /* { dg-line moved } */
}

/* This is how the model spells any division that must not trap.  */
static inline size_t
quotient (size_t x, size_t y)
{
  size_t result = 0;
  if (y == 0)
    goto done;
  result = x / y;
done:
  return result;
}

#define AT(BYTES) (*(struct plane *)((char *)q + (BYTES)))

OPAQUE void
divided (int n, size_t x, size_t y, struct plane *q)
{
  const int step = 1, limit = n;
  FACTORISE (AT (x / y), AT (quotient (x, y)), k, p); /* { dg-line safe } */
}

int
main (void)
{
  fill_double (planes, sizeof planes);
  fill_double (a, sizeof a);
  held_in_scalar (N, 1, N, planes);
  mix (planes, sizeof planes);

  fill_double (planes, sizeof planes);
  fill_double (a, sizeof a);
  divided (N, sizeof *planes, 1, planes);
  mix (planes, sizeof planes);

  fill_double (planes, sizeof planes);
  fill_double (a, sizeof a);
  forwarded (N, 1, N, planes);
  mix (planes, sizeof planes);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran held } } */
/* { dg-final { kernel-ran moved } } */
/* { dg-final { kernel-ran safe } } */
/* { dg-final { same-output-as-plain } } */
