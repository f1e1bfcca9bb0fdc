/* The lower triangle of A A'.

   types: double
   sizes: n k
   arrays: T[n*k] T[n*n]
   work: n*n*k/2  */

void
kernel (int n, int k, const T *restrict a, T *restrict c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      {
        T sum = 0;
        for (int p = 0; p < k; p++)
          sum += a[i * k + p] * a[j * k + p];
        c[i * n + j] = sum;
      }
}
