/* A recursive filter along each row.

   types: float double
   sizes: m n
   arrays: T[m*n] T[m*n]
   work: m*n*4  */

void
kernel (int m, int n, const T *restrict in, T *restrict out)
{
  for (int i = 0; i < m; i++)
    for (int j = 1; j < n; j++)
      out[i * n + j] = out[i * n + j - 1] / 2 + in[i * n + j];
}
