/* Borders that are written as a choice of flat indices, or as a remainder.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float a[3000], b[3000], wind[3000];

OPAQUE void
faces (int nx, int ny, int nz, const float *in, float *out)
{
  for (int k = 0; k < nz; k++) /* { dg-line faces } */
    for (int j = 0; j < ny; j++)
      for (int i = 0; i < nx; i++)
        {
          int c = (k * ny + j) * nx + i;
          out[c] = in[i == 0 ? c : c - 1] + in[i < nx - 1 ? c + 1 : c]
                   - in[j ? c - nx : c] * in[k + 1 == nz ? c : c + nx * ny];
        }
}

/* The rows depend on one another, the first on the last.  */
OPAQUE void
in_place (int nx, int ny, float *x)
{
  for (int j = 0; j < ny; j++) /* { dg-line in_place } */
    for (int i = 0; i < nx; i++)
      x[j * nx + i] += x[j == 0 ? (ny - 1) * nx + i : (j - 1) * nx + i];
}

OPAQUE void
pull (int nx, int ny, const float *in, float *out)
{
  for (int j = 0; j < ny; j++) /* { dg-line pull } */
    for (int i = 0; i < nx; i++)
      out[j * nx + i] = in[j * nx + (i + 1) % nx]
                        - in[j * nx + (i == 0 ? nx - 1 : i - 1)]
                              * in[(j + ny - 1) % ny * nx + i];
}

OPAQUE void
push (unsigned nx, unsigned ny, const float *in, float *out)
{
  for (unsigned j = 0; j < ny; j++) /* { dg-line push } */
    for (unsigned i = 0; i < nx; i++)
      out[(j + 1) % ny * nx + (i - 1 + nx) % nx] = 2 * in[j * nx + i];
}

/* The remainder of a negative number is negative.  */
OPAQUE void
rotate (int nx, int ny, int by, const float *in, float *out)
{
  for (int j = 0; j < ny; j++) /* { dg-line rotate } */
    for (int i = 0; i < nx; i++)
      out[j * nx + i] += in[j * nx + (i + by) % nx];
}

OPAQUE void
constant (const float *in, float *out)
{
  for (int j = 0; j < 40; j++) /* { dg-line constant } */
    for (int i = 0; i < 50; i++)
      out[j * 50 + i] += in[j * 50 + ((i - 2) % 50 + 50) % 50];
}

OPAQUE void
upwind (int nx, int ny, const float *u, const float *in, float *out)
{
  for (int j = 1; j < ny; j++) /* { dg-line upwind } */
    for (int i = 1; i < nx; i++)
      {
        int from = u[j * nx + i] > 0 ? j - 1 : j;
        out[j * nx + i] = in[from * nx + i] * out[from * nx + i - 1];
      }
}

int
main (void)
{
  fill_float (wind, sizeof wind);
  for (volatile int n = 1; n < 20; n += 1 + n / 2)
    {
      fill_float (a, sizeof a);
      faces (n, 7, 20 / n, a, b);
      in_place (n, 60 / n, b);
      mix (b, sizeof b);
      pull (n, 40 / n, a, b);
      mix (b, sizeof b);
      push (n, 40 / n, a, b);
      mix (b, sizeof b);
      for (volatile int by = -30; by < 50; by += 3)
        rotate (n, 5, by, a + 100, b);
      constant (a, b);
      upwind (n, 4, wind, a, b);
      mix (b, sizeof b);
    }
  return finish ();
}

/* { dg-final { kernel-ran faces } } */
/* { dg-final { kernel-ran in_place } } */
/* { dg-final { kernel-ran pull } } */
/* { dg-final { kernel-ran push } } */
/* { dg-final { kernel-ran rotate } } */
/* { dg-final { original-ran rotate "an index may wrap" } } */
/* { dg-final { kernel-ran constant } } */
/* { dg-final { kernel-ran upwind } } */
/* { dg-final { scan-dump-not {(?n)read: .*\[o0, o1} } } */
/* { dg-final { same-output-as-plain } } */
