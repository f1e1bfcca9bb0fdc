/* A convolution with a square window.

   types: float
   sizes: m n w<=9
   arrays: T[(m+w)*(n+w)] T[w*w] T[m*n]
   work: m*n*w*w  */

void
kernel (int m, int n, int w, const T *restrict in, const T *restrict window,
        T *restrict out)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      {
        T sum = 0;
        for (int p = 0; p < w; p++)
          for (int q = 0; q < w; q++)
            sum += in[(i + p) * (n + w) + j + q] * window[p * w + q];
        out[i * n + j] = sum;
      }
}
