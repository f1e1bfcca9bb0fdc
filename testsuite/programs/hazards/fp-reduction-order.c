/* Hazard: floating-point sums depend on the order of their terms and must
   stay bit-exact under interchange, tiling, unrolling and threads. */
#include "../../include/harness.h"

enum { N = 640, P = 140 };
double a[N][N], c[P][P], diagonal[2 * N];

OPAQUE double total(int n) {
  double s = 0;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      s += a[i][j];
  return s;
}

OPAQUE void diagonals(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      diagonal[i + j] += a[i][j];
}

OPAQUE void product(int n, int depth) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double s = 0;
      for (int k = 0; k < depth; k++)
        s += a[i][k] * a[k][j];
      c[i][j] += s;
    }
}

int main(void) {
  fill_double(a, sizeof a);
  fill_double(c, sizeof c);
  double s = total(N);
  mix(&s, sizeof s);
  diagonals(N);
  mix(diagonal, sizeof diagonal);
  product(P, 300);
  mix(c, sizeof c);
  return finish();
}
