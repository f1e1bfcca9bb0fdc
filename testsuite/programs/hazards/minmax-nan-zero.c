/* Hazard: a compare-and-select maximum or minimum is not associative once the
   data hold NaN or both +0.0 and -0.0. */
#include <math.h>
#include "../../include/harness.h"

enum { N = 600 };
double a[N][N];

OPAQUE double first_max(int n) {
  double m = -INFINITY;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      m = a[i][j] > m ? a[i][j] : m;
  return m;
}

OPAQUE double min_after_nan(int n) {
  double m = INFINITY;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      m = m < a[i][j] ? m : a[i][j];
  return m;
}

static void both(void) {
  double r[] = {first_max(N), min_after_nan(N)};
  mix(r, sizeof r);
}

int main(void) {
  fill_double(a, sizeof a);
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      a[i][j] = -1 - fabs(a[i][j]);
  both();
  a[500][3] = -0.0;
  a[2][400] = 0.0;
  both();
  a[10][N - 1] = NAN;
  both();
  a[N - 1][N - 1] = NAN;
  both();
  return finish();
}
