/* Hazard: many parameters, remainders and disjunctions in one deep nest make
   the integer sets explode; the compiler must give up in bounded time. */
#include "../../include/harness.h"

enum { N = 96 };
unsigned a[N + 40][N + 40], b[N + 40][N + 40], c[N + 40][N + 40];

OPAQUE void tangle(int steps, int n, int p, int q, int r, int s, int u, int v) {
  for (int t = 0; t < steps; t++)
    for (int i = p; i < n + q; i++)
      for (int j = r; j < n + s; j++)
        for (int k = u; k < v; k++) {
          if (i != p + k && j != q + t && (i + j) % 3 != 1)
            a[i + k][j] += b[j + t][i] * 3;
          if ((i + 2 * k) % 5 == 2 || j > i + r || t == s)
            b[(i + j) / 2][k + q] ^= c[i][j + u];
          if (i + k != j + v && (j + t) % 7 < 4)
            c[j + s][(i + t) / 3] += a[i + r][j + k];
          if (i != j && k != t && i + j != n)
            a[(2 * i + k) / 3][j + p] -= c[i + t][(j + k) % 11];
        }
}

#define TAP(x, y) a[i + x][j + y] * (x * 7 + y + 1)
#define ROW(x) TAP(x, 0) + TAP(x, 1) + TAP(x, 2) + TAP(x, 3) + TAP(x, 4) + TAP(x, 5) + TAP(x, 6)

OPAQUE void wide_stencil(int steps, int top, int bottom, int left, int right) {
  for (int t = 0; t < steps; t++)
    for (int j = left; j < right; j++)
      for (int i = top; i < bottom; i++)
        a[i + 3][j + 3] = ROW(0) + ROW(1) + ROW(2) + ROW(3) + ROW(4) + ROW(5) + ROW(6);
}

int main(void) {
  fill(a, sizeof a);
  fill(b, sizeof b);
  fill(c, sizeof c);
  tangle(6, N, 1, 2, 3, 4, 1, 9);
  wide_stencil(6, 1, N, 2, N + 9);
  mix(a, sizeof a);
  mix(b, sizeof b);
  mix(c, sizeof c);
  return finish();
}
