/* Where vectors are scalable, a register tile has the shortest.  Without
   contraction it fuses nothing.  */

/* { dg-do compile { target aarch64-*-* } } */
/* { dg-additional-options "-march=armv8.2-a+sve" } */

void
product (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { scan-dump-times {8 rows by 3 vectors of 2\n} 1 } } */
/* { dg-final { scan-assembler-not {\mfm(la|ad)} } } */
