/* A level that merely lacks the vectoriser does not turn it off.  */
/* { dg-do compile { target sse2 } } */
/* { dg-options "-O1" } */

void
scale (int n, float *to, float *from)
{
  for (int j = 0; j < n; j++) /* { dg-optimized "" } */
    for (int i = 0; i < n; i++)
      to[i * n + j] = 3 * from[i * n + j];
}

/* { dg-final { scan-assembler mulps } } */
