/* The second object of own-regions.c.  */

void
negate (int n, int (*a)[40])
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] = -a[i][j];
}
