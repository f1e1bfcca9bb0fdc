/* Batch normalisation in place. The square root does not change in the inner loop, but it is
   written there, and it may set errno. */
#include <math.h>
#include "../workloads/workload.h"

KERNEL void kernel_standardise(int images, int planes, int area, const float *centre,
                               const float *square, float *data)
{
    for (int n = 0; n < images; n++)
        for (int p = 0; p < planes; p++)
            for (int at = 0; at < area; at++) {
                int cell = (n * planes + p) * area + at;
                data[cell] = (data[cell] - centre[p]) / sqrtf(square[p] + 1e-5f);
            }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int images = wl_size(2, 4), planes = wl_size(7, 96), area = wl_size(53, 900), layers = wl_size(3, 220);
    float *data = WL_NEW(float, images * planes * area);
    float *centre = WL_NEW(float, planes), *square = WL_NEW(float, planes);
    WL_FILL(data, images * planes * area, -1, 1);

    for (int layer = 0; layer < layers; layer++) {
        WL_FILL(centre, planes, -0.1, 0.1);
        WL_FILL(square, planes, 0.9, 1.1);
        wl_start();
        kernel_standardise(images, planes, area, centre, square, data);
        wl_stop();
    }
    WL_HASH(data, images * planes * area);
    wl_report();
    free(data), free(centre), free(square);
}
