/* C += A B, with the rows of B and C innermost.

   types: float double
   sizes: m n k
   arrays: T[m*k] T[k*n] T[m*n]
   work: m*n*k  */

void
kernel (int m, int n, int k, const T *restrict a, const T *restrict b,
        T *restrict c)
{
  for (int i = 0; i < m; i++)
    for (int p = 0; p < k; p++)
      for (int j = 0; j < n; j++)
        c[i * n + j] += a[i * k + p] * b[p * n + j];
}
