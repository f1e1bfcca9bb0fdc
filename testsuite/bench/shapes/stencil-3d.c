/* A stencil of seven points.

   types: float double
   sizes: l m n
   arrays: T[l*m*n] T[l*m*n]
   work: l*m*n*2  */

void
kernel (int l, int m, int n, const T (*restrict u)[m][n],
        T (*restrict v)[m][n])
{
  for (int h = 1; h < l - 1; h++)
    for (int i = 1; i < m - 1; i++)
      for (int j = 1; j < n - 1; j++)
        v[h][i][j] = u[h - 1][i][j] + u[h + 1][i][j] + u[h][i - 1][j]
                     + u[h][i + 1][j] + u[h][i][j - 1] + u[h][i][j + 1]
                     - 6 * u[h][i][j];
}
