/* Without their calls, GCC 12 would miscompile these original loops: a sum
   whose terms are out of order, and a conversion to float and back.  */
/* { dg-do run } */
#include "gain.h"
#include "harness.h"

double
term (double x)
{
  GAIN return t;
}

float
single (double x)
{
  GAIN return t;
}

OPAQUE double
total (double *restrict c, const double *restrict x, const double *restrict w)
{
  double s = 0;
  for (int i = 0; i < 32; i++)
    {
      c[i] = term (x[i]);
      s += w[2 * i + 1];
      s += w[2 * i];
    }
  return s;
}

OPAQUE void
round_trip (int n, double *c, const double *x)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      float u = single (x[2 * i]), v = single (x[2 * i + 1]);
      c[2 * i] = u;
      c[2 * i + 1] = v;
    }
}

double c[2000], x[2000], w[2000];

int
main (void)
{
  for (int i = 0; i < 2000; i++)
    x[i] = .3 + i * 1e-4, w[i] = i & 1 ? 1e6 / (i + 3.) : -1e5 / (i + 1.);
  double s = total (c, x, w);
  mix (&s, sizeof s);
  round_trip (1000, x, x);
  mix (x, sizeof x);
  return finish ();
}

/* { dg-final { original-ran nest overlap } } */
/* { dg-final { same-output-as-plain } } */
