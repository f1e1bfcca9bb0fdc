/* The velocity that all vortices induce at each of them: three sums for each target,
   over an array of structures, with a square root and a division for each pair. */
#include "../workloads/workload.h"
#include <math.h>

struct vortex { float at[3], spin[3]; };

KERNEL void kernel_induce(int n, const struct vortex *v, float (*flow)[3])
{
    for (int i = 0; i < n; i++) {
        float sx = 0, sy = 0, sz = 0;
        for (int j = 0; j < n; j++) {
            float dx = v[i].at[0] - v[j].at[0], dy = v[i].at[1] - v[j].at[1], dz = v[i].at[2] - v[j].at[2];
            float r2 = dx * dx + dy * dy + dz * dz + 0.01f, w = 1 / (r2 * sqrtf(r2));
            sx += w * (dy * v[j].spin[2] - dz * v[j].spin[1]);
            sy += w * (dz * v[j].spin[0] - dx * v[j].spin[2]);
            sz += w * (dx * v[j].spin[1] - dy * v[j].spin[0]);
        }
        flow[i][0] = sx, flow[i][1] = sy, flow[i][2] = sz;
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int n = wl_size(37, 9000);
    struct vortex *v = WL_NEW(struct vortex, n);
    float (*flow)[3] = wl_alloc(n, sizeof *flow);
    for (int i = 0; i < n; i++) {
        WL_FILL(v[i].at, 3, -1, 1);
        WL_FILL(v[i].spin, 3, -1, 1);
    }

    wl_start();
    kernel_induce(n, v, flow);
    wl_stop();

    WL_HASH(flow, n);
    wl_report();
    free(v), free(flow);
}
