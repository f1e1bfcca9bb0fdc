/* Register tiles use 512 bits though GCC's tuning prefers 256, unless their
   loops are too short.  */

/* { dg-do compile { target x86_64-*-* } } */
/* { dg-additional-options "-march=skylake-avx512 -fplugin-arg-polyopt-force" } */

void
large (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

void
small (int n, const float *a, const float *b, float *c)
{
  for (int k = 0; k < n; k++)
    for (int i = 0; i < 12; i++)
      for (int j = 0; j < 12; j++)
        c[i * 12 + j] += a[k * 12 + i] * b[k * 12 + j];
}

/* { dg-final { scan-dump {in large.*vectors of 8\n.*in small.*vectors of 8\n} } } */
/* { dg-final { scan-assembler {vmulpd[^\n]*zmm} } } */
/* { dg-final { scan-assembler {vmulps[^\n]*ymm} } } */
