/* Forward substitution for N right-hand sides.

   types: double
   sizes: m n
   arrays: T[m*m] T[m*n] T[m*n]
   work: m*m*n/2  */

void
kernel (int m, int n, const T *restrict l, const T *restrict b, T *restrict x)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      {
        T sum = b[i * n + j];
        for (int p = 0; p < i; p++)
          sum -= l[i * m + p] * x[p * n + j];
        x[i * n + j] = sum / (l[i * m + i] + 4 * m);
      }
}
