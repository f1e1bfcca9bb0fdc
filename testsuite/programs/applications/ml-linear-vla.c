/* A fully connected layer that takes several samples at a time. Their sums are in a local array
   whose length is a const int, which in C makes it a variable-length array. */
#include "../workloads/workload.h"

KERNEL void kernel_layer(int samples, int inputs, int units, const float *x, const float *w,
                         const float *shift, float *y)
{
    const int bundle = 4;
    for (int first = 0; first < samples; first += bundle)
        for (int u = 0; u < units; u++) {
            float sums[bundle];
            for (int s = 0; s < bundle; s++)
                sums[s] = shift[u];
            for (int i = 0; i < inputs; i++)
                for (int s = 0; s < bundle; s++)
                    sums[s] += x[(first + s) * inputs + i] * w[u * inputs + i];
            for (int s = 0; s < bundle; s++)
                y[(first + s) * units + u] = sums[s];
        }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int samples = wl_size(20, 512), inputs = wl_size(45, 640), units = wl_size(31, 1600);
    float *x = WL_NEW(float, samples * inputs), *w = WL_NEW(float, units * inputs);
    float *shift = WL_NEW(float, units), *y = WL_NEW(float, samples * units);
    WL_FILL(x, samples * inputs, -1, 1);
    WL_FILL(w, units * inputs, -1, 1);
    WL_FILL(shift, units, -1, 1);

    wl_start();
    kernel_layer(samples, inputs, units, x, w, shift, y);
    wl_stop();

    WL_HASH(y, samples * units);
    wl_report();
    free(x), free(w), free(shift), free(y);
}
