/* A layer of N filters on M pixels, in 8 bits with sums of 32.

   types: int8_t
   sizes: m n k
   arrays: T[m*k] T[k*n] int32_t[m*n]
   work: m*n*k  */

void
kernel (int m, int n, int k, const T *restrict pixels,
        const T *restrict filters, int32_t *restrict out)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      {
        int32_t sum = 0;
        for (int p = 0; p < k; p++)
          sum += pixels[i * k + p] * filters[j * k + p];
        out[i * n + j] = sum;
      }
}
