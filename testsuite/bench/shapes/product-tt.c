/* C += A' B', in the textbook's order.

   types: double
   sizes: m n k
   arrays: T[m*k] T[k*n] T[m*n]
   work: m*n*k  */

void
kernel (int m, int n, int k, const T *restrict a, const T *restrict b,
        T *restrict c)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int p = 0; p < k; p++)
        c[i * n + j] += a[p * m + i] * b[j * k + p];
}
