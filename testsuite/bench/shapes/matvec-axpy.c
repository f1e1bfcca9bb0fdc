/* Y += A' X, a row at a time.

   types: float double
   sizes: m n
   arrays: T[m*n] T[m] T[n]
   work: m*n  */

void
kernel (int m, int n, const T *restrict a, const T *restrict x, T *restrict y)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      y[j] += a[i * n + j] * x[i];
}
