/* A loop whose range slides is no axis of the grid.  A triangle's is.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

void
band (int n, int k, float (*a)[n])
{
  for (int i = k; i < n - k; i++) /* { dg-optimized "grid over i; order j" } */
    for (int j = i - k; j <= i + k; j++)
      a[i][j] *= 3;
}

void
triangle (int n, float (*a)[n])
{
  for (int i = 0; i < n; i++) /* { dg-optimized "grid over i, j" } */
    for (int j = 0; j <= i; j++)
      a[i][j] *= 3;
}
