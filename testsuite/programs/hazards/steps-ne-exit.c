/* Hazard: negative, non-unit and run-time steps with <, >= and != exits;
   the dependence direction and the last iteration follow the step. */
#include "../../include/harness.h"

enum { N = 701 };
unsigned a[N][N];

OPAQUE void down_by_three(int hi, int lo, int m) {
  for (int j = 1; j < m - 2; j += 2)
    for (int i = hi; i >= lo; i -= 3)
      a[i][j] = a[i][j] * 3 + a[i + 3][j + 2];
}

OPAQUE void until_equal(int from, int to, int step, int m) {
  for (int j = m - 1; j != 0; j--)
    for (int i = from; i != to; i += step)
      a[i][j] += a[i - step][j - 1] * 5;
}

OPAQUE void pointer_walk(unsigned *first, unsigned *last, int m) {
  for (int j = 0; j < m; j++)
    for (unsigned *p = last; p != first; p -= 2 * m)
      p[j] += p[j - 2 * m] * 7;
}

int main(void) {
  fill(a, sizeof a);
  for (int lo = 0; lo < 3; lo++)
    down_by_three(N - 4, lo, N - lo);
  until_equal(1, N, 1, N);
  until_equal(N - 2, -1, -1, N);
  until_equal(5, 700, 5, N);
  until_equal(690, 4, -7, N);
  until_equal(9, 9, 0, N);
  mix(a, sizeof a);
  static unsigned flat[N * N];
  fill(flat, sizeof flat);
  pointer_walk(flat, flat + (N - 1) * N, N);
  mix(flat, sizeof flat);
  return finish();
}
