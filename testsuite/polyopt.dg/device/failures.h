/* Two launches that update their data in place, and a scalar result.  */

#include "harness.h"

double a[20][30], sums[20];

OPAQUE double
update (int m, int n)
{
  double last = 0;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      a[i][j] = 3 * a[i][j] + 1;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      last = sums[i] += a[m - 1 - i][j];
  return last;
}

int
main (void)
{
  fill_double (a, sizeof a);
  double last = update (20, 30);
  mix (&last, sizeof last);
  mix (a, sizeof a);
  mix (sums, sizeof sums);
  return finish ();
}
