/* Dilation of a byte image in the scattering form: each pixel is ored into the window around it. */
#include "../workloads/workload.h"

KERNEL void kernel_dilate(int w, int h, int k, const uint8_t *in, const uint8_t *shape, uint8_t *out)
{
    int pitch = w + k - 1;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++)
            for (int dy = 0; dy < k; dy++)
                for (int dx = 0; dx < k; dx++)
                    out[(y + dy) * pitch + x + dx] |= in[y * w + x] & shape[dy * k + dx];
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int w = wl_size(37, 1900), h = wl_size(23, 1100), k = wl_size(3, 5);
    uint8_t *in = WL_NEW(uint8_t, w * h);
    uint8_t *shape = WL_NEW(uint8_t, k * k);
    uint8_t *out = WL_NEW(uint8_t, (w + k) * (h + k));
    for (int i = 0; i < w * h; i++)
        in[i] = wl_random() % 16 ? 0 : wl_random() >> 45;
    WL_FILL(shape, k * k, 0, 255);

    wl_start();
    for (int step = wl_size(2, 6); step > 0; step--)
        kernel_dilate(w, h, k, in, shape, out);
    wl_stop();

    WL_HASH(out, (w + k) * (h + k));
    wl_report();
    free(in), free(shape), free(out);
}
