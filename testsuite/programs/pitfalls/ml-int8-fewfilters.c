/* A product of 8-bit matrices with 32-bit sums, both operands stored along the summed loop, with
   few filters, as in the last layer of a classifier. */
#include "../workloads/workload.h"

KERNEL void kernel_product(int pixels, int filters, int depth, const int8_t *image, const int8_t *weight,
                           int8_t *result)
{
    for (int f = 0; f < filters; f++)
        for (int p = 0; p < pixels; p++) {
            int sum = 0;
            for (int d = 0; d < depth; d++)
                sum += image[p * depth + d] * weight[f * depth + d];
            sum >>= 10;
            result[p * filters + f] = sum < -128 ? -128 : sum > 127 ? 127 : sum;
        }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int pixels = wl_size(33, 1000), filters = wl_size(7, 8), depth = wl_size(65, 1024);
    int8_t *image = WL_NEW(int8_t, pixels * depth), *weight = WL_NEW(int8_t, filters * depth);
    int8_t *result = WL_NEW(int8_t, pixels * filters);
    WL_FILL(image, pixels * depth, -100, 100);
    WL_FILL(weight, filters * depth, -100, 100);

    wl_start();
    for (int pass = wl_size(2, 250); pass > 0; pass--)
        kernel_product(pixels, filters, depth, image, weight, result);
    wl_stop();

    WL_HASH(result, pixels * filters);
    wl_report();
    free(image), free(weight), free(result);
}
