/* Dependences with many bounds, and a product that sends them to isl's
   scheduler, which could take minutes within its budget of operations.  */

/* { dg-do compile } */
/* { dg-options "-O3 -fplugin-arg-polyopt-force" } */

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

void
update (short n, short m, short p, double *restrict a, double (*restrict c)[50][50],
        double *restrict b, const double (*restrict y)[50])
{
  for (short i = p - 1; i >= 0; i--) /* { dg-optimized "optimised" } */
    {
      double s = y[p - i - 1][0] + y[i][0];
      for (short j = 0; j < m; j += 3)
        {
          for (short k = MAX (0, j - 40); k <= MIN (n, j + 32); k++)
            {
              s = y[i][j] - a[k / 8];
              b[i] = y[i][j];
            }
          for (short k = 1; k < MIN (p, i + 5); k++)
            {
              double t = c[i + 2][k][j + 2] * y[i + 1][k - 1];
              for (short l = MAX (0, k - 8); l < MIN (n, k + 2); l++)
                {
                  a[p - k] = s + t;
                  a[l] = 0.875 * a[l] + 0.125 * (a[i] + k);
                  t += y[i][j] * y[j][k];
                }
              c[i][j / 8][p - k] = t;
            }
        }
      c[i][2][0] = s;
    }
}
