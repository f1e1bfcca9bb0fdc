/* A += X Y'.

   types: float
   sizes: m n
   arrays: T[m*n] T[m] T[n]
   work: m*n  */

void
kernel (int m, int n, T *restrict a, const T *restrict x, const T *restrict y)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      a[i * n + j] += x[i] * y[j];
}
