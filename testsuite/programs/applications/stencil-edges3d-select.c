/* Heat in a stack of layers with insulated faces. At a face, the flat index of the missing
   neighbour is replaced by the cell's own. */
#include "../workloads/workload.h"

KERNEL float *kernel_warm(int nx, int ny, int nz, int steps, float side, float vertical,
                          const float *source, float *old, float *next)
{
    float keep = 1 - 4 * side - 2 * vertical;
    for (int s = 0; s < steps; s++) {
        for (int k = 0; k < nz; k++)
            for (int j = 0; j < ny; j++)
                for (int i = 0; i < nx; i++) {
                    int here = (k * ny + j) * nx + i;
                    int left = i > 0 ? here - 1 : here, right = i < nx - 1 ? here + 1 : here;
                    int front = j > 0 ? here - nx : here, back = j < ny - 1 ? here + nx : here;
                    int below = k > 0 ? here - nx * ny : here, above = k < nz - 1 ? here + nx * ny : here;
                    next[here] = keep * old[here] + side * (old[left] + old[right] + old[front] + old[back]) +
                                 vertical * (old[below] + old[above]) + source[here];
                }
        float *spare = old;
        old = next, next = spare;
    }
    return old;
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int nx = wl_size(37, 250), ny = wl_size(21, 230), nz = wl_size(5, 10), n = nx * ny * nz;
    int steps = wl_size(5, 130);
    float *source = WL_NEW(float, n), *a = WL_NEW(float, n), *b = WL_NEW(float, n);
    WL_FILL(source, n, 0, 0.01);
    WL_FILL(a, n, 300, 340);

    wl_start();
    float *result = kernel_warm(nx, ny, nz, steps, 0.11f, 0.07f, source, a, b);
    wl_stop();

    WL_HASH(result, n);
    wl_report();
    free(source), free(a), free(b);
}
