/* Hazard: the rounding mode changes between calls; worker threads started by
   an earlier call still round the old way.
   flags: -frounding-math */
#include <fenv.h>
#include "../../include/harness.h"

enum { N = 640 };
double a[N][N], b[N][N], c[N][N];

OPAQUE void ratio(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      c[i][j] = a[i][j] / 3.0 + b[j][i];
}

int main(void) {
  int mode[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
  fill_double(a, sizeof a);
  fill_double(b, sizeof b);
  for (int t = 0; t < 5; t++) {
    fesetround(mode[t]);
    ratio(N);
    note(fegetround() == mode[t]);
    mix(c, sizeof c);
  }
  return finish();
}
