/* The maximum over a cross of five bytes, with the three of the row kept in rolling scalars. */
#include "../workloads/workload.h"

static inline uint8_t most(uint8_t a, uint8_t b) { return a > b ? a : b; }

KERNEL void kernel_cross(int w, int h, const uint8_t *in, uint8_t *out)
{
    for (int y = 1; y < h - 1; y++) {
        uint8_t here = in[y * w], right = in[y * w + 1];
        for (int x = 1; x < w - 1; x++) {
            uint8_t left = here;
            here = right;
            right = in[y * w + x + 1];
            out[y * w + x] = most(most(most(left, here), right), most(in[(y - 1) * w + x], in[(y + 1) * w + x]));
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int w = wl_size(37, 1000), h = wl_size(23, 700);
    uint8_t *in = WL_NEW(uint8_t, w * h);
    uint8_t *out = WL_NEW(uint8_t, w * h);
    WL_FILL(in, w * h, 0, 255);

    wl_start();
    for (int step = wl_size(2, 400); step > 0; step--)
        kernel_cross(w, h, in, out);
    wl_stop();

    WL_HASH(out, w * h);
    wl_report();
    free(in), free(out);
}
