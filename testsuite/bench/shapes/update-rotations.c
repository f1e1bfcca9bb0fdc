/* Plane rotations of neighbouring rows.

   types: double
   sizes: m n
   arrays: T[m*n]
   work: m*n*2  */

void
kernel (int m, int n, T *restrict a)
{
  for (int i = 0; i < m - 1; i++)
    for (int j = 0; j < n; j++)
      {
        T x = a[i * n + j], y = a[(i + 1) * n + j];
        a[i * n + j] = 0.6 * x + 0.8 * y;
        a[(i + 1) * n + j] = 0.6 * y - 0.8 * x;
      }
}
