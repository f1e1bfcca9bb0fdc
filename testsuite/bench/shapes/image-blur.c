/* A blur along the rows, and then along the columns.

   types: uint8_t float
   sizes: m n
   arrays: T[m*n] T[m*n] T[m*n]
   work: m*n*2  */

void
kernel (int m, int n, const T *restrict in, T *restrict rows, T *restrict out)
{
  for (int i = 0; i < m; i++)
    for (int j = 1; j < n - 1; j++)
      rows[i * n + j]
          = (in[i * n + j - 1] + 2 * in[i * n + j] + in[i * n + j + 1]) / 4;
  for (int i = 1; i < m - 1; i++)
    for (int j = 0; j < n; j++)
      out[i * n + j] = (rows[(i - 1) * n + j] + 2 * rows[i * n + j]
                        + rows[(i + 1) * n + j])
                       / 4;
}
