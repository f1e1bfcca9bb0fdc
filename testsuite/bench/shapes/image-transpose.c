/* B = A'.

   types: uint8_t float double
   sizes: m n
   arrays: T[m*n] T[m*n]
   work: m*n*2  */

void
kernel (int m, int n, const T *a, T *b)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      b[j * m + i] = a[i * n + j];
}
