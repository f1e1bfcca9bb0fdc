/* The narrower option overrides the wider.  */
/* { dg-do compile { target sse2 } } */
/* { dg-options "-O2 -fno-tree-vectorize -ftree-loop-vectorize" } */

void
scale (int n, float *to, float *from)
{
  for (int j = 0; j < n; j++) /* { dg-optimized "" } */
    for (int i = 0; i < n; i++)
      to[i * n + j] = 3 * from[i * n + j];
}

/* { dg-final { scan-assembler mulps } } */
