/* Dynamic time warping.

   types: float
   sizes: m n
   arrays: T[m] T[n] T[m*n]
   work: m*n*4  */

void
kernel (int m, int n, const T *s, const T *t, T *cost)
{
  for (int i = 1; i < m; i++)
    for (int j = 1; j < n; j++)
      {
        T up = cost[(i - 1) * n + j], left = cost[i * n + j - 1];
        cost[i * n + j] = (up < left ? up : left) + s[i] * t[j];
      }
}
