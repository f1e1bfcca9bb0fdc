/* Two calls that each change some of 160 KiB.  */

#include "harness.h"

int a[160][256], b[160][256];

OPAQUE void
update (int m, int n)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      if (b[i][j] & 1)
        a[i][j] = 3 * a[i][j] + b[i][j];
}

int
main (void)
{
  fill (a, sizeof a);
  fill (b, sizeof b);
  BEFORE;
  update (160, 256);
  BETWEEN;
  update (160, 256);
  mix (a, sizeof a);
  return finish ();
}
