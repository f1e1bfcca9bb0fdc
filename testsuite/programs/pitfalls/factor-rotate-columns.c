/* A sweep of plane rotations over neighbouring columns of a matrix that fits the cache. */
#include "../workloads/workload.h"

KERNEL void kernel_sweep(size_t rows, size_t pitch, size_t turns, const double *cosine,
                         const double *sine, double *basis)
{
    for (size_t t = 0; t < turns; t++) {
        double c = cosine[t], s = sine[t];
        for (size_t r = 0; r < rows; r++) {
            double left = basis[r * pitch + t], right = basis[r * pitch + t + 1];
            basis[r * pitch + t] = left * c - right * s;
            basis[r * pitch + t + 1] = left * s + right * c;
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    size_t n = wl_size(70, 100);
    double *basis = WL_NEW(double, n * n), *cosine = WL_NEW(double, n), *sine = WL_NEW(double, n);
    WL_FILL(basis, n * n, -1, 1);
    for (size_t t = 0; t < n; t++)
        cosine[t] = t % 2 ? 0.6 : 0.8, sine[t] = t % 2 ? 0.8 : -0.6;

    wl_start();
    for (int sweep = wl_size(3, 40000); sweep > 0; sweep--)
        kernel_sweep(n, n, n - 1, cosine, sine, basis);
    wl_stop();

    WL_HASH(basis, n * n);
    wl_report();
    free(basis), free(cosine), free(sine);
}
