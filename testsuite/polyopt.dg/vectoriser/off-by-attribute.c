/* An attribute counts as the option does.  */
/* { dg-do compile { target sse2 } } */
/* { dg-additional-options "-fno-tree-slp-vectorize" } */

__attribute__ ((optimize ("no-tree-vectorize"))) void
scale (int n, float *to, float *from)
{
  for (int j = 0; j < n; j++) /* { dg-optimized "" } */
    for (int i = 0; i < n; i++)
      to[i * n + j] = 3 * from[i * n + j];
}

__attribute__ ((optimize ("no-tree-loop-vectorize"))) void
product (int n, float *c, float *a, float *b)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "" } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { scan-assembler-not mulps } } */
