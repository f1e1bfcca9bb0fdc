/* The squared distance between each of M points and each of N.

   types: float
   sizes: m n k<=512
   arrays: T[m*k] T[n*k] T[m*n]
   work: m*n*k  */

void
kernel (int m, int n, int k, const T *restrict x, const T *restrict y,
        T *restrict distance)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      {
        T sum = 0;
        for (int p = 0; p < k; p++)
          {
            T d = x[i * k + p] - y[j * k + p];
            sum += d * d;
          }
        distance[i * n + j] = sum;
      }
}
