/* The guard surveys an index that the source loads even where it does not use
   it, but none that the source may skip.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

#include <math.h>

enum { N = 1000 };
float x[N], y[N];
int next[N];

OPAQUE void
fluxes (int n, float *to, const float *from, const int *neighbour)
{
  for (int i = 0; i < n; i++) /* { dg-line fluxes } */
    {
      float own = from[i], other = own;
      if (neighbour[i] >= 0)
        other = from[neighbour[i]];
      to[i] = (other - own) / sqrtf (1 + own * own + other * other);
    }
}

OPAQUE void
some_fluxes (int n, float *to, const float *from, const int *neighbour)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[subscript\]} } */
    {
      float own = from[i], other = own;
      if (own > 1e9f)
        other = from[neighbour[i]];
      to[i] = (other - own) / sqrtf (1 + own * own + other * other);
    }
}

int
main (void)
{
  float *from = (float *)before_gap ((N + 1) * sizeof *from) + 1;
  fill_float (from, N * sizeof *from);
  for (int i = 0; i < N; i++)
    next[i] = i % 7 ? i * 13 % N : -1;
  fluxes (N, y, from, next);
  mix (y, sizeof y);

  /* Only the neighbours overlap the results.  */
  fill_float (x, sizeof x);
  fluxes (N / 2, x + N / 2, x, next);
  mix (x, sizeof x);
  some_fluxes (N, y, from, before_gap (0));
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { kernel-ran fluxes } } */
/* { dg-final { original-ran fluxes {arrays overlap} } } */
/* { dg-final { same-output-as-plain } } */
