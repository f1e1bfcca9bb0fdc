/* A product that its author has already cut into blocks, of a constant size. */
#include "../workloads/workload.h"

enum { SIDE = 48 };

static inline int least(int a, int b) { return a < b ? a : b; }

KERNEL void kernel_product(int n, const double *a, const double *b, double *c)
{
    for (int i0 = 0; i0 < n; i0 += SIDE)
        for (int k0 = 0; k0 < n; k0 += SIDE)
            for (int j0 = 0; j0 < n; j0 += SIDE)
                for (int i = i0; i < least(i0 + SIDE, n); i++)
                    for (int k = k0; k < least(k0 + SIDE, n); k++)
                        for (int j = j0; j < least(j0 + SIDE, n); j++)
                            c[i * n + j] += a[i * n + k] * b[k * n + j];
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int n = wl_size(61, 1050);
    double *a = WL_NEW(double, n * n);
    double *b = WL_NEW(double, n * n);
    double *c = WL_NEW(double, n * n);
    WL_FILL(a, n * n, -1, 1);
    WL_FILL(b, n * n, -1, 1);

    wl_start();
    kernel_product(n, a, b, c);
    wl_stop();

    WL_HASH(c, n * n);
    wl_report();
    free(a), free(b), free(c);
}
