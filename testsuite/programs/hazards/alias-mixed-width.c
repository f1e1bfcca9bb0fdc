/* Hazard: a byte array starts inside the last element of a word array, so an
   overlap check that compares element addresses alone misses it. */
#include "../../include/harness.h"

OPAQUE void widen(int n, int m, uint32_t *dst, const unsigned char *src) {
  for (int j = m - 1; j >= 0; j--)
    for (int i = 0; i < n; i++)
      dst[i * m + j] = dst[i * m + j] * 5 + src[i * m + j];
}

int main(void) {
  enum { N = 480, M = 520 };
  size_t bytes = 5 * N * M;
  unsigned char *pool = malloc(bytes);
  fill(pool, bytes);
  int start[] = {4 * N * M, 4 * N * M - 1, 4 * N * M - 3, 3 * N * M, 1};
  for (int t = 0; t < 5; t++) {
    widen(N, M, (uint32_t *)pool, pool + start[t]);
    mix(pool, bytes);
  }
  free(pool);
  return finish();
}
