/* The forces of N bodies on M, all held in structures.

   types: float double
   sizes: m n
   arrays: T[m*3] T[n*3] T[m*3]
   work: m*n*8  */

struct vector
{
  T x, y, z;
};

void
kernel (int m, int n, const struct vector *at, const struct vector *from,
        struct vector *force)
{
  for (int i = 0; i < m; i++)
    {
      struct vector sum = { 0, 0, 0 };
      for (int j = 0; j < n; j++)
        {
          T x = from[j].x - at[i].x, y = from[j].y - at[i].y,
            z = from[j].z - at[i].z;
          T weight = 1 / (1 + x * x + y * y + z * z);
          sum.x += weight * x;
          sum.y += weight * y;
          sum.z += weight * z;
        }
      force[i] = sum;
    }
}
