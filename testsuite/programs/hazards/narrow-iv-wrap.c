/* Hazard: unsigned and narrow counters wrap around, so subscripts that look
   increasing come back to earlier elements. */
#include "../../include/harness.h"

enum { N = 700 };
unsigned ring[256][N], a[N][N];

OPAQUE void fold_rows(int n, int m, unsigned char first) {
  for (int j = 1; j < m; j++)
    for (int i = 0; i < n; i++) {
      unsigned char r = (unsigned char)(first + i);
      ring[r][j] += ring[r][j - 1] * 3 + a[i][j];
    }
}

OPAQUE void across_zero(unsigned from, unsigned to, int n) {
  for (unsigned j = from; j != to; j++)
    for (int i = 0; i < n; i++)
      a[i][j - from] = a[i][j - from] * 5 + (j < 100u ? 1 : j);
}

OPAQUE void short_span(unsigned short from, unsigned short to, int n) {
  int col = 0;
  for (unsigned short j = from; j != to; j++, col++)
    for (int i = 0; i < n; i++)
      a[i][col] += (unsigned)j * (unsigned)i;
}

int main(void) {
  fill(a, sizeof a);
  fill(ring, sizeof ring);
  fold_rows(200, N, 10);
  mix(ring, sizeof ring);
  fold_rows(N, N, 200);
  mix(ring, sizeof ring);
  across_zero(5, 605, N);
  across_zero(-300u, 350, N);
  short_span(100, 700, N);
  short_span(65300, 400, N);
  mix(a, sizeof a);
  return finish();
}
