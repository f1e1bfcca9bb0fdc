/* Hazard: arrays touch an unmapped page and the last row has no padding, so
   rounding up to a full tile, vector or row faults. */
#include <sys/mman.h>
#include <unistd.h>
#include "../../include/harness.h"

static void *fenced(size_t bytes, int at_end) {
  size_t page = sysconf(_SC_PAGESIZE), body = (bytes + page - 1) / page * page;
  char *p = mmap(NULL, body + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (p == MAP_FAILED || mprotect(p + page, body, PROT_READ | PROT_WRITE))
    exit(2);
  p += page + (at_end ? body - bytes : 0);
  fill_double(p, bytes);
  return p;
}

OPAQUE void product(int n, int ld, double *restrict c, const double *restrict a,
                    const double *restrict b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * ld + j] += a[i * ld + k] * b[k * ld + j];
}

OPAQUE void neighbours(int n, int ld, double *restrict c, const double *restrict a) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      c[i * ld + j] += (i > 0 ? a[(i - 1) * ld + j] : 0) + (j < n - 1 ? a[i * ld + j + 1] : 0);
}

int main(void) {
  int size[] = {163, 131, 1};
  for (int t = 0; t < 3; t++) {
    int n = size[t], ld = n + 5, at_end = t != 1;
    size_t bytes = sizeof(double) * ((n - 1) * ld + n);
    double *a = fenced(bytes, at_end), *b = fenced(bytes, at_end), *c = fenced(bytes, at_end);
    product(n, ld, c, a, b);
    neighbours(n, ld, c, a);
    mix(c, bytes);
  }
  return finish();
}
