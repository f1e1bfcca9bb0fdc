/* Lattice Boltzmann flow past solid sites, nine populations to a structure.
   Streaming reads a halo; the collision skips the solids, which reflect. */
#include "../workloads/workload.h"

typedef struct { float f[9]; } Site;

static const int ex[9] = {0, 1, -1, 0, 0, 1, -1, 1, -1}, ey[9] = {0, 0, 0, 1, -1, 1, -1, -1, 1};
static const int opposite[9] = {0, 2, 1, 4, 3, 6, 5, 8, 7};
static const float share[9] = {4.f / 9, 1.f / 9, 1.f / 9, 1.f / 9, 1.f / 9, 1.f / 36, 1.f / 36, 1.f / 36, 1.f / 36};

KERNEL void kernel_stream(int w, int h, const Site *now, Site *moved)
{
    for (int y = 1; y < h - 1; y++)
        for (int x = 1; x < w - 1; x++)
            for (int q = 0; q < 9; q++)
                moved[y * w + x].f[q] = now[(y - ey[q]) * w + x - ex[q]].f[q];
}

KERNEL void kernel_collide(int w, int h, float rate, const int *solid, const Site *moved, Site *now)
{
    const float sound2 = 1.f / 3;
    for (int y = 1; y < h - 1; y++)
        for (int x = 1; x < w - 1; x++) {
            const float *f = moved[y * w + x].f;
            float *out = now[y * w + x].f;
            if (solid[y * w + x]) {
                for (int q = 0; q < 9; q++)
                    out[q] = f[opposite[q]];
                continue;
            }
            float rho = 0;
            for (int q = 0; q < 9; q++)
                rho += f[q];
            float vx = ((f[1] + f[5] + f[7]) - (f[2] + f[6] + f[8])) / rho;
            float vy = ((f[3] + f[5] + f[8]) - (f[4] + f[6] + f[7])) / rho;
            float along[9] = {0, vx, -vx, vy, -vy, vx + vy, -vx - vy, vx - vy, vy - vx};
            float rest = 1 - (vx * vx + vy * vy) / (2 * sound2);
            for (int q = 0; q < 9; q++) {
                float a = along[q] / sound2;
                out[q] = f[q] + rate * (share[q] * rho * (rest + a + 0.5f * a * a) - f[q]);
            }
        }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int w = wl_size(41, 270), h = wl_size(23, 230), steps = wl_size(6, 260), n = w * h;
    Site *now = WL_NEW(Site, n), *moved = WL_NEW(Site, n);
    int *solid = WL_NEW(int, n);
    for (int i = 0; i < n; i++) {
        WL_FILL(now[i].f, 9, 0.97, 1.03);
        for (int q = 0; q < 9; q++)
            now[i].f[q] *= share[q];
        solid[i] = i % w % 67 < 5 && i / w % 41 < 9;
    }

    wl_start();
    for (int s = 0; s < steps; s++) {
        kernel_stream(w, h, now, moved);
        kernel_collide(w, h, 1.6f, solid, moved, now);
    }
    wl_stop();

    WL_HASH(now, n);
    wl_report();
    free(now), free(moved), free(solid);
}
