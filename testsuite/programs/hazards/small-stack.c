/* Hazard: the nest runs on a thread with a 64 KiB stack, which has no room for
   packed tiles or expanded scalars. */
#include <pthread.h>
#include "../../include/harness.h"

enum { N = 200 };
double a[N][N], b[N][N], c[N][N];

OPAQUE void product(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

OPAQUE void dot_columns(int n, int m, double *out, const double *in) {
  for (int j = 0; j < m; j++) {
    double s = 0;
    for (int i = 0; i < n; i++)
      s += in[i * m + j];
    out[j] = s * s;
  }
}

static void *body(void *unused) {
  enum { WIDE = 40000 };
  static double in[8 * WIDE], out[WIDE];
  fill_double(in, sizeof in);
  product(N);
  dot_columns(8, WIDE, out, in);
  mix(out, sizeof out);
  return unused;
}

int main(void) {
  pthread_attr_t attr;
  pthread_t thread;
  fill_double(a, sizeof a);
  fill_double(b, sizeof b);
  pthread_attr_init(&attr);
  pthread_attr_setstacksize(&attr, 64 * 1024);
  if (pthread_create(&thread, &attr, body, NULL) || pthread_join(thread, NULL))
    return 2;
  mix(c, sizeof c);
  return finish();
}
