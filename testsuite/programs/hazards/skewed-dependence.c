/* Hazard: dependences with a negative inner distance, constant or known only at
   run time, forbid plain interchange, tiling and unroll-and-jam. */
#include "../../include/harness.h"

enum { N = 600, P = 70 };
unsigned a[N][N], v[P][P][P];

OPAQUE void reads_earlier(int n) {
  for (int j = 1; j < n; j++)
    for (int i = 0; i < n - 1; i++)
      a[i][j] += a[i + 1][j - 1] * 3;
}

OPAQUE void reads_later(int n) {
  for (int j = 0; j < n - 3; j++)
    for (int i = 1; i < n; i++)
      a[i][j] ^= a[i - 1][j + 3] >> 1;
}

OPAQUE void reads_anywhere(int n, int p, int q) {
  for (int k = 4; k < n - 4; k++)
    for (int j = 4; j < n - 4; j++)
      for (int i = 4; i < n - 4; i++)
        v[i][j][k] += v[i + p * q][j + p][k + q] * 5;
}

int main(void) {
  fill(a, sizeof a);
  fill(v, sizeof v);
  reads_earlier(N);
  reads_later(N);
  for (int p = -2; p <= 2; p += 2)
    for (int q = -1; q <= 1; q++)
      reads_anywhere(P, p, q);
  mix(a, sizeof a);
  mix(v, sizeof v);
  return finish();
}
