/* Hazard: arrays and scalars are thread-local, so a worker thread that names
   them itself reaches its own copy instead of the caller's. */
#include "../../include/harness.h"

enum { N = 600 };
_Thread_local unsigned mine[N][N], weight[N], gain;
unsigned shared[N][N];

OPAQUE void gather(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      mine[i][j] = mine[i][j] * 3 + shared[j][i];
}

OPAQUE void scatter(int n, int depth) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < depth; k++)
        shared[i][j] += gain * weight[k] * mine[k][j];
}

int main(void) {
  fill(mine, sizeof mine);
  fill(weight, sizeof weight);
  fill(shared, sizeof shared);
  gain = 41;
  gather(N);
  scatter(N, 12);
  mix(mine, sizeof mine);
  mix(shared, sizeof shared);
  return finish();
}
