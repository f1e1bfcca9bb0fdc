/* An affine warp with bilinear sampling, whose source coordinates are clamped to the image. */
#include "../workloads/workload.h"
#include <math.h>

static inline int clamp(int v, int top) { return v < 0 ? 0 : v > top ? top : v; }

KERNEL void kernel_warp(int w, int h, const float *m, const float *in, float *out)
{
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            float u = m[0] * x + m[1] * y + m[2], v = m[3] * x + m[4] * y + m[5];
            float fu = floorf(u), fv = floorf(v), s = u - fu, t = v - fv;
            int x0 = clamp((int)fu, w - 1), x1 = clamp((int)fu + 1, w - 1);
            int y0 = clamp((int)fv, h - 1), y1 = clamp((int)fv + 1, h - 1);
            out[y * w + x] = (in[y0 * w + x0] * (1 - s) + in[y0 * w + x1] * s) * (1 - t)
                             + (in[y1 * w + x0] * (1 - s) + in[y1 * w + x1] * s) * t;
        }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const float m[6] = {0.9f, 0.2f, -7.3f, -0.2f, 0.9f, 11.1f};
    int w = wl_size(37, 1000), h = wl_size(23, 700);
    float *in = WL_NEW(float, w * h);
    float *out = WL_NEW(float, w * h);
    WL_FILL(in, w * h, 0, 1);

    wl_start();
    for (int step = wl_size(2, 70); step > 0; step--)
        kernel_warp(w, h, m, in, out);
    wl_stop();

    WL_HASH(out, w * h);
    wl_report();
    free(in), free(out);
}
