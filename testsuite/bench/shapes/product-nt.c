/* C = A B', as dot products of rows.

   types: float double
   sizes: m n k
   arrays: T[m*k] T[k*n] T[m*n]
   work: m*n*k  */

void
kernel (int m, int n, int k, const T *a, const T *b, T *c)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      {
        T sum = 0;
        for (int p = 0; p < k; p++)
          sum += a[i * k + p] * b[j * k + p];
        c[i * n + j] = sum;
      }
}
