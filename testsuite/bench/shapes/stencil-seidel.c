/* Steps of the Gauss-Seidel iteration.

   types: double
   sizes: m n steps<=16
   arrays: T[m*n]
   work: m*n*steps*8  */

void
kernel (int m, int n, int steps, T *u)
{
  for (int t = 0; t < steps; t++)
    for (int i = 1; i < m - 1; i++)
      for (int j = 1; j < n - 1; j++)
        u[i * n + j] = (u[(i - 1) * n + j] + u[(i + 1) * n + j]
                        + u[i * n + j - 1] + u[i * n + j + 1])
                       / 4;
}
