/* Hazard: a[i * ld + j] is not a 2-D access when j runs past the row:
   ld may be shorter than the row, zero or negative, and j - 1 may be -1. */
#include "../../include/harness.h"

OPAQUE void stamp(int n, int m, int ld, unsigned *a) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++)
      a[i * ld + j] = a[i * ld + j] * 3 + (unsigned)(i + 7 * j);
}

OPAQUE void from_left(long n, long m, unsigned *a) {
  for (long j = 0; j < m; j++)
    for (long i = 0; i < n; i++)
      a[i * m + j] += a[i * m + j - 1] * 5;
}

int main(void) {
  enum { N = 400, M = 410, HALF = N * (M + 8) };
  size_t bytes = sizeof(unsigned) * 2 * HALF;
  unsigned *pool = malloc(bytes);
  fill(pool, bytes);
  int ld[] = {M + 8, M, M - 1, M / 2, 1, 0, -1, 1 - M, -M};
  for (int t = 0; t < 9; t++) {
    stamp(N, M, ld[t], pool + HALF);
    mix(pool, bytes);
  }
  from_left(N, M, pool + 1);
  mix(pool, bytes);
  free(pool);
  return finish();
}
