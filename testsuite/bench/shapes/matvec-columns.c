/* Y = A' X, a column at a time.

   types: double
   sizes: m n
   arrays: T[m*n] T[m] T[n]
   work: m*n  */

void
kernel (int m, int n, const T *a, const T *x, T *y)
{
  for (int j = 0; j < n; j++)
    {
      T sum = 0;
      for (int i = 0; i < m; i++)
        sum += a[i * n + j] * x[i];
      y[j] = sum;
    }
}
