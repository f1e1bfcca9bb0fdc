/* Hazard: neighbouring nests with equal bounds must not be fused as they stand:
   an input is overwritten, a sum is unfinished, or a call sits between them. */
#include "../../include/harness.h"

enum { N = 520 };
unsigned a[N][N], t[N][N], sum[N];

OPAQUE void overwrites_input(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      t[i][j] = a[i][j] + 3 * a[2][j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] = t[i][j] * 5;
}

OPAQUE void needs_whole_sum(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      sum[j] += a[i][j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] -= sum[j] >> 4;
}

OPAQUE void edit(unsigned (*rows)[N]) { rows[N / 2][7] ^= rows[N - 1][N - 1]; }

OPAQUE void call_between(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      t[i][j] = a[i][j] * 7;
  edit(t);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += t[i][j];
}

OPAQUE void scratch_read_later(int n, int look) {
  unsigned row[N] = {0};
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      row[j] = a[j][i] * 9;
    for (int j = 0; j < n; j++)
      t[j][i] = row[j] + 1;
  }
  if (look >= 0)
    note(row[look]);
}

int main(void) {
  fill(a, sizeof a);
  overwrites_input(N);
  needs_whole_sum(N);
  call_between(N);
  scratch_read_later(N, 100);
  mix(a, sizeof a);
  mix(t, sizeof t);
  return finish();
}
