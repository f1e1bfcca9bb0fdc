/* Fourth-order acoustic wave propagation: two time levels chosen by the parity of the
   step, with the extents and the fields in global variables.
   expect: time tiles */
#include "../workloads/workload.h"

int nx, nz;
float *pressure, *courant2;

#define P(level, z, x) pressure[((level) * nz + (z)) * nx + (x)]

KERNEL void kernel_propagate(int steps)
{
    const float centre = -5.0f, inner = 4.0f / 3, outer = -1.0f / 12;

    for (int t = 0; t < steps; t++) {
        int now = t % 2, other = (t + 1) % 2;
        for (int z = 2; z < nz - 2; z++)
            for (int x = 2; x < nx - 2; x++) {
                float laplacian = centre * P(now, z, x) +
                                  inner * (P(now, z, x - 1) + P(now, z, x + 1) +
                                           P(now, z - 1, x) + P(now, z + 1, x)) +
                                  outer * (P(now, z, x - 2) + P(now, z, x + 2) +
                                           P(now, z - 2, x) + P(now, z + 2, x));
                P(other, z, x) =
                    2 * P(now, z, x) - P(other, z, x) + courant2[z * nx + x] * laplacian;
            }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    nx = wl_size(53, 2600);
    nz = wl_size(37, 2200);
    pressure = WL_NEW(float, 2 * nz * nx);
    courant2 = WL_NEW(float, nz * nx);
    WL_FILL(pressure, 2 * nz * nx, -1, 1);
    WL_FILL(courant2, nz * nx, 0.05, 0.2);

    wl_start();
    kernel_propagate(wl_size(5, 80));
    wl_stop();

    WL_HASH(pressure, 2 * nz * nx);
    wl_report();
    free(pressure), free(courant2);
}
