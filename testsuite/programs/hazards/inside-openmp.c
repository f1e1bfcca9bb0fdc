/* Hazard: the nests already run inside an OpenMP team, on some of its threads
   only; added work-sharing or barriers must not bind to that team.
   flags: -fopenmp */
#include <omp.h>
#include "../../include/harness.h"

enum { N = 480, PLANES = 3 };
unsigned a[PLANES][N][N], b[N][N];

OPAQUE void plane(int p, int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      a[p][i][j] = a[p][i][j] * 3 + b[j][i];
}

OPAQUE void team(int n) {
#pragma omp parallel num_threads(2)
  {
#pragma omp for schedule(static, 1)
    for (int p = 0; p < PLANES; p++)
      plane(p, n);
#pragma omp single
    for (int j = 0; j < n; j++)
      for (int i = 0; i < n; i++)
        b[i][j] ^= a[0][j][i];
#pragma omp for
    for (int j = 0; j < n; j++)
      for (int i = 1; i < n; i++)
        for (int p = 0; p < PLANES; p++)
          a[p][i][j] += a[p][i - 1][j] ^ b[i][j];
    if (omp_get_thread_num() == 0)
      plane(1, n);
  }
}

int main(void) {
  fill(a, sizeof a);
  fill(b, sizeof b);
  team(N);
  mix(a, sizeof a);
  mix(b, sizeof b);
  return finish();
}
