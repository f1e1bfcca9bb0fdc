/* Hazard: sqrt and log write errno, which belongs to the calling thread and
   must end up with the last error in source order. */
#include <errno.h>
#include <math.h>
#include "../../include/harness.h"

enum { N = 500 };
double a[N][N], b[N][N], r[N][N];

OPAQUE void roots(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      r[i][j] = sqrt(a[i][j]);
}

OPAQUE void roots_and_logs(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      r[i][j] = sqrt(a[i][j]) + log(b[i][j]);
}

OPAQUE void run(void (*nest)(int)) {
  errno = 0;
  nest(N);
  note(errno == EDOM ? 1 : errno == ERANGE ? 2 : errno != 0 ? 3 : 0);
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      if (isnan(r[i][j]))
        r[i][j] = -1;
  mix(r, sizeof r);
}

int main(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      a[i][j] = i + 2 * j;
      b[i][j] = 1 + i + j;
    }
  run(roots);
  a[N - 2][N - 9] = -4;
  run(roots);
  b[5][N - 3] = 0;
  run(roots_and_logs);
  return finish();
}
