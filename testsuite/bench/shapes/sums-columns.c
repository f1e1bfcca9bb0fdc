/* The sum of each column.

   types: uint8_t double
   sizes: m n
   arrays: T[m*n] T[n]
   work: m*n  */

void
kernel (int m, int n, const T *restrict a, T *restrict sums)
{
  for (int j = 0; j < n; j++)
    {
      T sum = 0;
      for (int i = 0; i < m; i++)
        sum += a[i * n + j];
      sums[j] = sum;
    }
}
