/* A recurrent decoder that handles one vector at a time: every product is a row-major float
   matrix times a vector, and the matrices fit the cache. */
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
    int narrow = wl_size(45, 272), wide = wl_size(101, 720), steps = wl_size(4, 750);
    float *up = WL_NEW(float, wide * narrow), *down = WL_NEW(float, narrow * wide);
    float *state = WL_NEW(float, narrow), *inner = WL_NEW(float, wide), *change = WL_NEW(float, narrow);
    WL_FILL(up, wide * narrow, -0.1, 0.1);
    WL_FILL(down, narrow * wide, -0.05, 0.05);

    for (int step = 0; step < steps; step++) {
        WL_FILL(state, narrow, -1, 1);
        for (int i = 0; i < narrow; i++)
            state[i] += change[i] / 2;
        wl_start();
        kernel_product(wide, narrow, up, state, inner);
        kernel_product(narrow, wide, down, inner, change);
        wl_stop();
        WL_HASH(change, narrow);
    }
    wl_report();
    free(up), free(down), free(state), free(inner), free(change);
}
