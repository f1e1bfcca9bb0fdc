/* Hazard: control leaves the nest early or jumps into its middle; only the
   iterations the source reaches may store anything. */
#include "../../include/harness.h"

enum { N = 560 };
unsigned a[N][N], b[N][N];

OPAQUE int until_marker(int n, unsigned marker) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      if (b[i][j] == marker)
        return i * n + j;
      a[i][j] += b[i][j];
    }
  return -1;
}

OPAQUE void until_line(int n, int limit) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      a[i][j] = a[i][j] * 3 + 1;
      if (i + 2 * j == limit)
        goto out;
      if (i > j + 100)
        break;
    }
out:
  a[0][0]++;
}

OPAQUE void resume(int n, int i, int j) {
  if (i >= 0)
    goto inside;
  for (j = 0; j < n; j++)
    for (i = 0; i < n; i++) {
      a[i][j] *= 5;
    inside:
      a[i][j] += b[j][i];
    }
}

int main(void) {
  fill(a, sizeof a);
  fill(b, sizeof b);
  note(until_marker(N, 0));
  note(until_marker(N, b[77][431]));
  until_line(N, -1);
  until_line(N, 900);
  resume(N, -1, 0);
  resume(N, 123, 45);
  mix(a, sizeof a);
  return finish();
}
