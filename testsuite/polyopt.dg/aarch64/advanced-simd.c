/* A register tile fills the 32 registers of 16 bytes, and fuses its products
   and sums when it may.  */

/* { dg-do compile { target aarch64-*-* } } */
/* { dg-additional-options "-march=armv8-a -ffp-contract=fast" } */

void
product (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { scan-dump-times {8 rows by 3 vectors of 2\n} 1 } } */
/* { dg-final { scan-assembler {fmla\s+v[0-9]+\.2d} } } */
