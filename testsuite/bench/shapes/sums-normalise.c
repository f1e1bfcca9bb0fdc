/* Each row is divided by its sum.

   types: float
   sizes: m n
   arrays: T[m*n] T[m*n]
   work: m*n*2  */

void
kernel (int m, int n, const T *restrict in, T *restrict out)
{
  for (int i = 0; i < m; i++)
    {
      T sum = 0;
      for (int j = 0; j < n; j++)
        sum += in[i * n + j];
      for (int j = 0; j < n; j++)
        out[i * n + j] = in[i * n + j] / sum;
    }
}
