/* Hazard: counters and scalars are read after the nest; each must hold the value
   of its last assignment in source order, or its old value if there was none. */
#include "../../include/harness.h"

enum { N = 600 };
unsigned a[N][N], b[N][N];

OPAQUE void counters(int n, int m) {
  int i = -5, j = -6;
  unsigned t = 11;
  for (j = 0; j < m; j++)
    for (i = 0; i < n; i += 2) {
      t = b[j][i] * 3;
      a[i][j] += t;
    }
  note(i);
  note(j);
  note(t);
}

OPAQUE void last_match(int n, unsigned below) {
  int row = -1, col = -1;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      a[i][j] += b[i][j];
      if (b[i][j] < below) {
        row = i;
        col = j;
      }
    }
  note(row);
  note(col);
}

OPAQUE void last_on_line(int n, int sum) {
  unsigned on_line = 1, never = 2;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      a[i][j] ^= b[j][i];
      if (i + j == sum)
        on_line = a[i][j];
      if (i + j > 2 * n)
        never = a[i][j];
    }
  note(on_line);
  note(never);
}

int main(void) {
  fill(a, sizeof a);
  fill(b, sizeof b);
  counters(N - 1, N);
  counters(0, N);
  counters(N, -2);
  last_match(N, 1u << 20);
  last_match(N, 0);
  last_on_line(N, N + 40);
  last_on_line(N, -1);
  mix(a, sizeof a);
  return finish();
}
