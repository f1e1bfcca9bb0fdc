/* These blocks would be vectorised, even with the loops scalar.  */
/* { dg-do compile { target sse2 } } */
/* { dg-options "-O2 -fno-tree-loop-vectorize -fno-tree-slp-vectorize" } */

void
scale (int n, float (*to)[64][4], float (*from)[64][4])
{
  for (int j = 0; j < n; j++) /* { dg-optimized "" } */
    for (int i = 0; i < n; i++)
      {
        float *p = from[i][j], a = p[0], b = p[1], c = p[2], d = p[3];
        float *q = to[i][j];
        q[0] = 3 * a, q[1] = 3 * b, q[2] = 3 * c, q[3] = 3 * d;
      }
}

/* { dg-final { scan-assembler-not mulps } } */
