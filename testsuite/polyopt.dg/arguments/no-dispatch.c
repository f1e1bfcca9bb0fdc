/* With no-dispatch, kernels keep to the function's own target.  */

/* { dg-do compile { target { sse2 && lp64 } } } */
/* { dg-additional-options "-march=x86-64 -fplugin-arg-polyopt-no-dispatch" } */

void
product (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "register tiles" } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { scan-assembler-not {__cpu_model} } } */
/* { dg-final { scan-assembler-not {ymm} } } */
