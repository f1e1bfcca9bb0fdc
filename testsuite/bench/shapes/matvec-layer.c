/* Y = A X, in 8 bits with sums of 32.

   types: int8_t
   sizes: m n
   arrays: T[m*n] T[n] int32_t[m]
   work: m*n  */

void
kernel (int m, int n, const T *a, const T *x, int32_t *y)
{
  for (int i = 0; i < m; i++)
    {
      int32_t sum = 0;
      for (int j = 0; j < n; j++)
        sum += a[i * n + j] * x[j];
      y[i] = sum;
    }
}
