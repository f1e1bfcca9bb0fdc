/* Y = A X.

   types: float double
   sizes: m n
   arrays: T[m*n] T[n] T[m]
   work: m*n  */

void
kernel (int m, int n, const T *restrict a, const T *restrict x, T *restrict y)
{
  for (int i = 0; i < m; i++)
    {
      T sum = 0;
      for (int j = 0; j < n; j++)
        sum += a[i * n + j] * x[j];
      y[i] = sum;
    }
}
