/* Hazard: the same bytes are reached under two names: two members of a union,
   or a whole-struct copy and one of its fields. */
#include "../../include/harness.h"

enum { N = 440 };
union { uint32_t word[N][N]; uint16_t half[N][2 * N]; } u;
struct point { unsigned x, y, z[3]; } p[N][N];

OPAQUE void through_union(int n) {
  for (int j = 0; j < n - 1; j++)
    for (int i = 1; i < n; i++)
      u.word[i][j] = u.word[i][j] * 3 + u.half[i - 1][2 * j + 3];
}

OPAQUE void through_copy(int n) {
  for (int j = 0; j < n - 1; j++)
    for (int i = 1; i < n; i++) {
      p[i][j] = p[i - 1][j + 1];
      p[i][j].z[2] += p[i][j].x + (unsigned)i;
    }
}

OPAQUE void swap_records(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < j; i++) {
      struct point t = p[i][j];
      t.y += p[j][i].z[1];
      p[i][j] = p[j][i];
      p[j][i] = t;
    }
}

int main(void) {
  fill(&u, sizeof u);
  fill(p, sizeof p);
  through_union(N);
  through_copy(N);
  swap_records(N);
  mix(&u, sizeof u);
  mix(p, sizeof p);
  return finish();
}
