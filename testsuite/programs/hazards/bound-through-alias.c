/* Hazard: a loop bound or a base pointer is read from memory that the nest
   itself overwrites, so it is not invariant. */
#include "../../include/harness.h"

enum { N = 500 };
struct sheet { int *cells; };

OPAQUE void clamp(const int *rows, int m, int *a, int value) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < *rows; i++)
      a[i * m + j] = value - (j & 1);
}

OPAQUE void paint(int n, struct sheet *s, int **slot, int *other) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      s->cells[i * n + j] += i - j;
      if (i == 300 && j == 200)
        *slot = other;
    }
}

int main(void) {
  static int a[N * N], b[N * N];
  int rows = N, *unrelated = NULL;
  clamp(&rows, N, a, 77);
  mix(a, sizeof a);
  a[40 * N + 250] = N;
  clamp(&a[40 * N + 250], N, a, 123);
  mix(a, sizeof a);
  struct sheet s = {a};
  paint(N, &s, &unrelated, b);
  paint(N, &s, &s.cells, b);
  note(unrelated == b);
  mix(a, sizeof a);
  mix(b, sizeof b);
  return finish();
}
