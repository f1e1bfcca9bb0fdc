/* A table of summed areas of a byte image, in two passes: along the rows, then down the columns. */
#include "../workloads/workload.h"

KERNEL void kernel_table(size_t width, size_t height, const uint8_t *pixel, uint32_t *table)
{
    for (size_t y = 0; y < height; y++) {
        uint32_t run = 0;
        for (size_t x = 0; x < width; x++)
            table[y * width + x] = run += pixel[y * width + x];
    }
    for (size_t y = 1; y < height; y++)
        for (size_t x = 0; x < width; x++)
            table[y * width + x] += table[(y - 1) * width + x];
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int w = wl_size(37, 640), h = wl_size(23, 480);
    uint8_t *pixel = WL_NEW(uint8_t, w * h);
    uint32_t *table = WL_NEW(uint32_t, w * h);
    WL_FILL(pixel, w * h, 0, 255);

    wl_start();
    for (int step = wl_size(2, 1500); step > 0; step--)
        kernel_table(w, h, pixel, table);
    wl_stop();

    WL_HASH(table, w * h);
    wl_report();
    free(pixel), free(table);
}
