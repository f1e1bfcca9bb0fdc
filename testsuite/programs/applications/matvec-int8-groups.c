/* A quantised matrix times a quantised vector. Each group of 8-bit values has a scale, and the
   size of a group, which is the step of a loop, is known only at run time. */
#include "../workloads/workload.h"

struct packed {
    int8_t *level;
    float *scale;
};
int group_length;

KERNEL void kernel_apply(int rows, int columns, const struct packed *m, const struct packed *v,
                         float *result)
{
    for (int r = 0; r < rows; r++) {
        float total = 0;
        for (int start = 0; start + group_length <= columns; start += group_length) {
            int dot = 0;
            for (int c = 0; c < group_length; c++)
                dot += m->level[r * columns + start + c] * v->level[start + c];
            total += dot * m->scale[(r * columns + start) / group_length] * v->scale[start / group_length];
        }
        result[r] = total;
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    group_length = wl_size(16, 32);
    int rows = wl_size(37, 1536), columns = wl_size(80, 768), steps = wl_size(3, 500);
    int groups = columns / group_length;
    struct packed m = {WL_NEW(int8_t, rows * columns), WL_NEW(float, rows * groups)};
    struct packed v = {WL_NEW(int8_t, columns), WL_NEW(float, groups)};
    float *result = WL_NEW(float, rows);
    WL_FILL(m.level, rows * columns, -127, 127);
    WL_FILL(m.scale, rows * groups, 0.001, 0.002);

    for (int step = 0; step < steps; step++) {
        WL_FILL(v.level, columns, -127, 127);
        WL_FILL(v.scale, groups, 0.01, 0.02);
        wl_start();
        kernel_apply(rows, columns, &m, &v, result);
        wl_stop();
        WL_HASH(result, rows);
    }
    wl_report();
    free(m.level), free(m.scale), free(v.level), free(v.scale), free(result);
}
