/* A float matrix with rows of 64, which fits the cache, times one vector. */
#include "../workloads/workload.h"

KERNEL void kernel_product(int rows, int columns, const float *m, const float *v, float *result)
{
    for (int r = 0; r < rows; r++) {
        float total = 0;
        for (int c = 0; c < columns; c++)
            total += m[r * columns + c] * v[c];
        result[r] = total;
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int rows = wl_size(101, 1000), columns = wl_size(45, 64);
    float *m = WL_NEW(float, rows * columns), *v = WL_NEW(float, columns), *result = WL_NEW(float, rows);
    WL_FILL(m, rows * columns, -1, 1);

    for (int step = wl_size(2, 8000); step > 0; step--) {
        WL_FILL(v, columns, -1, 1);
        wl_start();
        kernel_product(rows, columns, m, v, result);
        wl_stop();
    }
    WL_HASH(result, rows);
    wl_report();
    free(m), free(v), free(result);
}
