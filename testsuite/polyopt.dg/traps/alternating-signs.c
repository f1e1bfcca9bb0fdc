/* GCC 12 fuses a product into alternating sums and differences, in spite of
   -ffp-contract=off.  A kernel must not give it the chance.  */

/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O1 -fexpensive-optimizations -march=haswell -fplugin-arg-polyopt-force" } */

void
butterflies (long n, double *d, const double *a, const double *b,
             const double *c)
{
  for (long j = 0; j < n; j++) /* { dg-optimized "" } */
    {
      d[2 * j] = a[2 * j] * b[2 * j] - c[2 * j];
      d[2 * j + 1] = a[2 * j + 1] * b[2 * j + 1] + c[2 * j + 1];
    }
}

/* { dg-final { scan-assembler {vmulpd} } } */
/* { dg-final { scan-assembler-not {vfm} } } */
