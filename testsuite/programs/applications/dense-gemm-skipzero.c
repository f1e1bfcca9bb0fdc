/* A scaled matrix product in the style of reference libraries, which skips the row update when
   its multiplier is zero. Almost none is. */
#include "../workloads/workload.h"

KERNEL void kernel_update(int rows, int columns, int depth, double scale, const double *a, int a_pitch,
                          const double *b, int b_pitch, double *c, int c_pitch)
{
    for (int k = 0; k < depth; k++)
        for (int i = 0; i < rows; i++) {
            double multiplier = scale * a[i * a_pitch + k];
            if (multiplier == 0)
                continue;
            for (int j = 0; j < columns; j++)
                c[i * c_pitch + j] += multiplier * b[k * b_pitch + j];
        }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int rows = wl_size(29, 900), columns = wl_size(43, 950), depth = wl_size(31, 520);
    double *a = WL_NEW(double, rows * depth), *b = WL_NEW(double, depth * columns);
    double *c = WL_NEW(double, rows * columns);
    WL_FILL(a, rows * depth, -1, 1);
    WL_FILL(b, depth * columns, -1, 1);
    WL_FILL(c, rows * columns, -1, 1);
    for (int i = 0; i < rows * depth; i += 997)
        a[i] = 0;

    wl_start();
    kernel_update(rows, columns, depth, -0.75, a, depth, b, columns, c, columns);
    wl_stop();

    WL_HASH(c, rows * columns);
    wl_report();
    free(a), free(b), free(c);
}
