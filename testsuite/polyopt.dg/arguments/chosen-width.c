/* The user's choice of width holds for register tiles too.  */

/* { dg-do compile { target x86_64-*-* } } */
/* { dg-additional-options "-march=skylake-avx512 -mprefer-vector-width=256" } */

void
large (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { scan-dump {vectors of 4\n} } } */
/* { dg-final { scan-assembler-not {zmm} } } */
