/* Stencils and convolutions, at sizes with whole groups, parts of groups and
   none.  */

#include "harness.h"

#define N 75

float a[N][N], b[N][N], filter[5][5], line[N * N];
int cube[9][23][N], other[9][23][N];

OPAQUE void
convolve (int m, int n)
{
  for (int i = 2; i < m - 2; i++)
    for (int j = 2; j < n - 2; j++)
      {
        float sum = 0;
        for (int p = -2; p <= 2; p++)
          for (int q = -2; q <= 2; q++)
            sum += a[i - p][j - q] * filter[p + 2][q + 2];
        b[i][j] = sum;
      }
}

OPAQUE void
triangle (int m, int n)
{
  for (int i = 0; i < m - 3; i++)
    for (int j = 0; j < n - 3 && j <= i; j++)
      for (int p = 0; p < 4; p++)
        for (int q = 0; q < 4; q++)
          a[i][j] += b[i + p][j + q];
}

OPAQUE void
smooth (int n, const float *from)
{
  for (int i = 0; i < n - 20; i++)
    for (int k = 0; k <= 20; k++)
      line[i] += from[i + k];
}

OPAQUE int
differences (int l, int m, int n)
{
  int total = 0;
  for (int i = 1; i < l; i++)
    for (int j = 1; j < m - 1; j++)
      for (int k = 1; k < n; k++)
        total ^= other[i][j][k] = cube[i - 1][j][k] ^ cube[i][j - 1][k]
                                  ^ cube[i][j + 1][k - 1];
  return total;
}

int
main (void)
{
  static const int sizes[][2] = { { N, N }, { 20, 36 }, { 7, 41 }, { 23, 4 } };
  fill_float (a, sizeof a);
  fill_float (filter, sizeof filter);
  fill (cube, sizeof cube);
  for (int k = 0; k < 4; k++)
    {
      int m = sizes[k][0], n = sizes[k][1];
      convolve (m, n);
      triangle (m, n);
      smooth (m * n, *b);
      note (differences (9, m < 23 ? m : 23, n));
    }
  mix (a, sizeof a);
  mix (b, sizeof b);
  mix (line, sizeof line);
  mix (other, sizeof other);
  return finish ();
}
