/* Hazard: a loop-invariant load or division is safe only under its guard;
   moving it in front of the nest dereferences null or traps. */
#include <limits.h>
#include "../../include/harness.h"

enum { N = 560 };
unsigned a[N][N], b[N][N];

OPAQUE void biased(int n, int from, const unsigned *restrict bias) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      a[i][j] += b[j][i];
      if (i + j >= from)
        a[i][j] ^= *bias;
    }
}

OPAQUE void divided(int n, int from, int num, int den) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      a[i][j] = a[i][j] * 3 + b[j][i];
      if (i >= from)
        a[i][j] += (unsigned)(num / den);
    }
}

OPAQUE void divided_bound(int n, int total, int parts) {
  for (int j = 0; j < n; j++) {
    b[0][j]++;
    if (parts != 0)
      for (int i = 1; i < total / parts; i++)
        b[i][j] += a[j][i];
  }
}

int main(void) {
  unsigned bias = 0x5a5a;
  fill(a, sizeof a);
  fill(b, sizeof b);
  biased(N, N, &bias);
  biased(N, 2 * N - 2, &bias);
  biased(N, 2 * N - 1, NULL);
  divided(N, 17, 1000, 7);
  divided(N, N, 1000, 0);
  divided(N, N, INT_MIN, -1);
  divided_bound(N, 3 * N, 3);
  divided_bound(N, 3 * N, 0);
  mix(a, sizeof a);
  mix(b, sizeof b);
  return finish();
}
