/* A tridiagonal system in each column, by Thomas's algorithm.

   types: double
   sizes: m n
   arrays: T[m*n] T[m*n] T[m*n]
   work: m*n*12  */

void
kernel (int m, int n, const T *restrict rhs, T *restrict w, T *restrict x)
{
  for (int j = 0; j < n; j++)
    {
      w[j] = 0.25;
      x[j] = rhs[j] / 4;
      for (int i = 1; i < m; i++)
        {
          w[i * n + j] = 1 / (4 - w[(i - 1) * n + j]);
          x[i * n + j] = (rhs[i * n + j] + x[(i - 1) * n + j]) * w[i * n + j];
        }
      for (int i = m - 2; i >= 0; i--)
        x[i * n + j] += w[i * n + j] * x[(i + 1) * n + j];
    }
}
