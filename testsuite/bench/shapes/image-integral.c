/* A table of summed areas: sums along the rows, and then down the columns.

   types: uint8_t
   sizes: m n
   arrays: T[m*n] int32_t[m*n]
   work: m*n*2  */

void
kernel (int m, int n, const T *restrict in, uint32_t *restrict area)
{
  for (int i = 0; i < m; i++)
    {
      uint32_t sum = 0;
      for (int j = 0; j < n; j++)
        area[i * n + j] = sum += in[i * n + j];
    }
  for (int i = 1; i < m; i++)
    for (int j = 0; j < n; j++)
      area[i * n + j] += area[(i - 1) * n + j];
}
