/* The options for loops and for basic blocks, each by its own name.  */
/* { dg-do compile { target sse2 } } */
/* { dg-options "-O2 -fno-tree-loop-vectorize -fno-tree-slp-vectorize" } */

void
scale (int n, float *to, float *from)
{
  for (int j = 0; j < n; j++) /* { dg-optimized "" } */
    for (int i = 0; i < n; i++)
      to[i * n + j] = 3 * from[i * n + j];
}

void
product (int n, float *c, float *a, float *b)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "" } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { scan-assembler-not mulps } } */
