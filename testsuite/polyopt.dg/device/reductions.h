/* Reductions whose results do not depend on their order.  The larger size has
   enough groups for a launch in the middle.  */

#include <math.h>

#include "harness.h"

#define N 600

int a[N][N];
double x[N][N], y[N][N];
struct { long odd; unsigned char bits; } totals;

OPAQUE long
sums (int n, int m)
{
  long sum = 7;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      {
        sum += a[i][j];
        if (a[i][j] & 1)
          totals.odd++;
      }
  return sum;
}

OPAQUE int
least (int n, int m)
{
  int best = 1 << 30;
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i && j < m; j++)
      if (a[i][j] < best)
        best = a[i][j];
  return best;
}

OPAQUE double
change (int n, int m)
{
  double most = 0;
  for (int i = 1; i < n - 1; i++)
    for (int j = 0; j < m; j++)
      {
        y[i][j] = x[i - 1][j] + x[i + 1][j];
        most = fmax (most, fabs (y[i][j] - x[i][j]));
      }
  return most;
}

OPAQUE _Bool
has (int n, int m, int wanted)
{
  _Bool found = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      if (a[i][j] == wanted)
        found = 1;
  return found;
}

int
main (void)
{
  static const int sizes[][2] = { { N, N }, { 37, 5 }, { 3, 129 }, { 9, 0 } };
  fill (a, sizeof a);
  fill_double (x, sizeof x);
  for (int k = 0; k < 4; k++)
    {
      int n = sizes[k][0], m = sizes[k][1];
      note (sums (n, m));
      note (least (n, m));
      double most = change (n, m);
      mix (&most, sizeof most);
      note (has (n, m, a[30][4]));
    }
  mix (&totals, sizeof totals);
  mix (y, sizeof y);
  return finish ();
}
