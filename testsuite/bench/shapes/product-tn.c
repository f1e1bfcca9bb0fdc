/* C += A' B, as updates of rank one.

   types: float double
   sizes: m n k
   arrays: T[m*k] T[k*n] T[m*n]
   work: m*n*k  */

void
kernel (int m, int n, int k, const T *a, const T *b, T *c)
{
  for (int p = 0; p < k; p++)
    for (int i = 0; i < m; i++)
      for (int j = 0; j < n; j++)
        c[i * n + j] += a[p * m + i] * b[p * n + j];
}
