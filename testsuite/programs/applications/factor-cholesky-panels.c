/* Blocked Cholesky factorisation built from library-style routines. Their operands are disjoint
   blocks of one matrix, so their ranges of addresses interleave. */
#include <math.h>
#include "../workloads/workload.h"

KERNEL void kernel_downdate(int size, int depth, const double *panel, int panel_pitch, double *rest,
                            int rest_pitch)
{
    for (int i = 0; i < size; i++)
        for (int j = 0; j <= i; j++) {
            double sum = 0;
            for (int k = 0; k < depth; k++)
                sum += panel[i * panel_pitch + k] * panel[j * panel_pitch + k];
            rest[i * rest_pitch + j] -= sum;
        }
}

KERNEL void kernel_panel(int height, int width, double *a, int pitch)
{
    for (int j = 0; j < width; j++) {
        for (int i = j; i < height; i++)
            for (int k = 0; k < j; k++)
                a[i * pitch + j] -= a[i * pitch + k] * a[j * pitch + k];
        double root = sqrt(a[j * pitch + j]);
        for (int i = j; i < height; i++)
            a[i * pitch + j] /= root;
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int n = wl_size(53, 1400), block = wl_size(8, 48);
    double *a = WL_NEW(double, n * n);
    WL_FILL(a, n * n, -1, 1);
    for (int i = 0; i < n; i++)
        a[i * n + i] += n;

    wl_start();
    for (int at = 0; at < n; at += block) {
        int width = n - at < block ? n - at : block, next = at + width;
        kernel_panel(n - at, width, a + at * n + at, n);
        if (next < n)
            kernel_downdate(n - next, width, a + next * n + at, n, a + next * n + next, n);
    }
    wl_stop();

    WL_HASH(a, n * n);
    wl_report();
    free(a);
}
