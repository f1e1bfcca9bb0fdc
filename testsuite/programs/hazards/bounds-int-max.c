/* Hazard: bounds sit at the ends of their type, so adding a tile size or
   skewing one counter by another overflows although the source never does. */
#include <limits.h>
#include "../../include/harness.h"

enum { N = 520 };
unsigned a[N][N], b[N][N];

OPAQUE void transpose_add(int lo, int hi) {
  for (int j = lo; j < hi; j++)
    for (int i = lo; i < hi; i++)
      a[i - lo][j - lo] += b[j - lo][i - lo] ^ (unsigned)i;
}

OPAQUE void wavefront(int lo, int hi) {
  for (int j = lo + 1; j < hi - 1; j++)
    for (int i = lo + 1; i < hi; i++)
      b[i - lo][j - lo] += b[i - lo - 1][j - lo + 1] * 3 + b[i - lo][j - lo - 1];
}

OPAQUE void transpose_wide(long lo, long hi) {
  for (long j = lo; j < hi; j++)
    for (long i = lo; i < hi; i++)
      a[i - lo][j - lo] += b[j - lo][i - lo] * 7;
}

int main(void) {
  fill(a, sizeof a);
  fill(b, sizeof b);
  int lo[] = {0, INT_MAX - (N - 3), INT_MIN, -N / 2};
  for (int t = 0; t < 4; t++) {
    transpose_add(lo[t], lo[t] + (N - 3));
    wavefront(lo[t], lo[t] + (N - 3));
  }
  transpose_wide(0, N - 3);
  transpose_wide(LONG_MAX - (N - 3), LONG_MAX);
  transpose_wide(LONG_MIN, LONG_MIN + (N - 3));
  mix(a, sizeof a);
  mix(b, sizeof b);
  return finish();
}
