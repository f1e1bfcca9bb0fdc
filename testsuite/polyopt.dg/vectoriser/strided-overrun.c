/* PR 107451: pairs at a run-time stride are loaded for one iteration too
   many.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include "last-page.h"

double out[16][4 * 16];

OPAQUE void
cross (int rows, int n, long stride, double **x)
{
  for (int r = 0; r < rows; r++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      {
        double re = x[r][i * stride], im = x[r][i * stride + 1];
        out[r][4 * i] += re;
        out[r][4 * i + 1] += im;
        out[r][4 * i + 2] += im;
        out[r][4 * i + 3] += re;
      }
}

int
main (void)
{
  for (int n = 1; n <= 16; n++)
    {
      size_t bytes = ((n - 1) * 6 + 2) * sizeof (double);
      double *x = before_a_hole (bytes);
      fill_double (x, bytes);
      cross (1, n, 6, &x);
    }
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
