/* Hazard: / and % truncate towards zero, so on negative counters they pick
   other elements and other bounds than floor division would. */
#include "../../include/harness.h"

enum { H = 300, N = 2 * H + 1 };
unsigned a[N][N], b[N][N], bins[9][N];

OPAQUE void shrink(int lo, int hi) {
  for (int j = lo; j <= hi; j++)
    for (int i = lo; i <= hi; i++)
      a[i / 2 + H][j / 3 + H] = a[i / 2 + H][j / 3 + H] * 3 + b[i + H][j + H];
}

OPAQUE void bucket(int lo, int hi) {
  for (int j = lo; j <= hi; j++)
    for (int i = lo; i <= hi; i++)
      bins[i % 5 + 4][j + H] = bins[i % 5 + 4][j + H] * 5 + b[i + H][j + H];
}

OPAQUE void wedge(int lo, int hi) {
  for (int j = lo / 4; j <= hi; j++)
    for (int i = j / 2; i <= hi; i++)
      if ((i + j) % 2 != 1)
        b[i + H][j + H] += a[j + H][i + H];
}

int main(void) {
  fill(a, sizeof a);
  fill(b, sizeof b);
  int lo[] = {0, -H, 1 - H}, hi[] = {H, H, -7};
  for (int t = 0; t < 3; t++) {
    shrink(lo[t], hi[t]);
    bucket(lo[t], hi[t]);
    wedge(lo[t], hi[t]);
  }
  mix(a, sizeof a);
  mix(b, sizeof b);
  mix(bins, sizeof bins);
  return finish();
}
