/* The distances of these dependences have so many constraints that isl's
   scheduler would take minutes over them.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-offload=opencl" } */

double a[300][600];

void
tangle (int n, int m, int p, int ld, const double *x)
{
  for (int i = 2; i < p; i++) /* { dg-optimized "loop nest" } */
    for (int j = -3; j < m; j++)
      for (int k = 0; k < n - 1; k++)
        if ((i - 2 * k) % 3 != 2)
          for (int l = j > 8 ? j - 8 : 0; l < n; l++)
            a[i][k + 2] = a[2 * j + 6][4 * l + 3] * x[(i - 1) * ld + l] + 0.25;
}
