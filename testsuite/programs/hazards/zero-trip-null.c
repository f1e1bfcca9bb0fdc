/* Hazard: with zero or negative bounds some loops never run and their pointers
   are null, while the statements around them must still run. */
#include <limits.h>
#include "../../include/harness.h"

OPAQUE void update(int n, int m, int p, unsigned *c, const unsigned *a,
                   const unsigned *b, const unsigned *alpha, int *ran) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      c[i * m + j] *= 3;
      for (int k = 0; k < p; k++) {
        c[i * m + j] += *alpha * a[i * p + k] * b[k * m + j];
        *ran = 1;
      }
    }
}

int main(void) {
  enum { N = 130 };
  static unsigned a[N * N], b[N * N], c[N * N];
  unsigned alpha = 9;
  int ran = 0, empty[] = {0, -1, -33, INT_MIN};
  fill(a, sizeof a);
  fill(b, sizeof b);
  fill(c, sizeof c);
  for (int t = 0; t < 4; t++) {
    update(empty[t], N, N, NULL, NULL, NULL, NULL, NULL);
    update(N, empty[t], N, NULL, NULL, NULL, NULL, NULL);
    update(empty[t], empty[t], INT_MAX, NULL, NULL, NULL, NULL, NULL);
    update(N, N, empty[t], c, NULL, NULL, NULL, NULL);
    update(N, N, empty[t], c, a, b, &alpha, &ran);
    note(ran);
  }
  update(N, N, N, c, a, b, &alpha, &ran);
  note(ran);
  mix(c, sizeof c);
  return finish();
}
