/* For baseline x86-64, a product has kernels for AVX2, AVX-512 and neither.  */

/* { dg-do compile { target { sse2 && lp64 } } } */
/* { dg-additional-options "-march=x86-64 -ffp-contract=fast" } */

void
product (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { scan-dump-times {by 2 vectors of 4\n} 1 } } */
/* { dg-final { scan-dump-times {by 2 vectors of 2\n} 1 } } */
/* { dg-final { scan-dump-times {by 3 vectors of 8\n} 1 } } */
/* { dg-final { scan-assembler {vmulpd[^\n]*zmm} } } */
/* { dg-final { scan-assembler {__cpu_model} } } */
/* { dg-final { scan-assembler {vmulpd[^\n]*ymm} } } */
/* { dg-final { scan-assembler-not {vfmadd} } } */
