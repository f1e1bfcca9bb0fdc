/* Pairs of steps of Jacobi's iteration.

   types: float double
   sizes: m n steps<=16
   arrays: T[m*n] T[m*n]
   work: m*n*steps*3  */

void
kernel (int m, int n, int steps, T *restrict u, T *restrict v)
{
  for (int t = 0; t < steps; t++)
    {
      for (int i = 1; i < m - 1; i++)
        for (int j = 1; j < n - 1; j++)
          v[i * n + j] = (u[(i - 1) * n + j] + u[(i + 1) * n + j]
                          + u[i * n + j - 1] + u[i * n + j + 1])
                         / 4;
      for (int i = 1; i < m - 1; i++)
        for (int j = 1; j < n - 1; j++)
          u[i * n + j] = (v[(i - 1) * n + j] + v[(i + 1) * n + j]
                          + v[i * n + j - 1] + v[i * n + j + 1])
                         / 4;
    }
}
