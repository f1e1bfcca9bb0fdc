/* Each nest of a region is told of its own gains, and of loops by their
   names.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */

double a[300][300], b[300][300], c[300][300], x[300], d[300][300];

void
both (int n)
{
  for (int i = 1; i < n; i++) /* { dg-optimized {optimised: with its neighbours; order i} } */
    x[i] = x[i - 1] * x[i];
  for (int i = 0; i < n; i++) /* { dg-optimized {optimised: register tiles, threads;} } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

static void
scale_column (int n, int column)
{
  for (int i = 0; i < n; i++)
    d[i][column] *= 3;
}

void
scale (int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized {order i at line 23, i} } */
    scale_column (n, i);
}
