/* Hazard: pointer arguments are disjoint in some calls and overlap in others,
   down to a single shared element at the very ends of the two ranges. */
#include "../../include/harness.h"

OPAQUE void product(int n, unsigned *c, const unsigned *a, const unsigned *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

OPAQUE void add_columns(int n, unsigned (*dst)[n], unsigned (*src)[n]) {
  for (int j = n - 1; j >= 0; j--)
    for (int i = 0; i < n; i++)
      dst[i][j] = dst[i][j] * 3 + src[i][j];
}

int main(void) {
  enum { P = 110, N = 500 };
  size_t bytes = sizeof(unsigned) * 3 * N * N;
  unsigned *m = malloc(bytes);
  fill(m, bytes);
  product(P, m, m + P * P, m + 2 * P * P);
  product(P, m, m, m + P * P);
  product(P, m + P * P + 1, m, m + P * P);
  mix(m, bytes);
  int gap[] = {N * N, N * N - 1, 1 - N * N, N - 1, 0};
  for (int t = 0; t < 5; t++) {
    add_columns(N, (void *)(m + N * N), (void *)(m + N * N + gap[t]));
    mix(m, bytes);
  }
  free(m);
  return finish();
}
