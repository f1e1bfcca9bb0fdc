/* One training step of a residual block, with every layer in one file. Light layers and
   layers that this step does not use come first; the two gradient products that take the time come last. */
#include <math.h>
#include "../workloads/workload.h"

KERNEL void kernel_lookup_grad(int seqs, int len, int dim, const float *g, float *place_grad)
{
    for (int s = 0; s < seqs; s++)
        for (int p = 0; p < len; p++)
            for (int d = 0; d < dim; d++)
                place_grad[p * dim + d] += g[s * len * dim + p * dim + d];
}

KERNEL void kernel_norm(int seqs, int len, int dim, const float *x, const float *gain, float *y,
                        float *centre, float *spread)
{
    for (int s = 0; s < seqs; s++)
        for (int p = 0; p < len; p++) {
            const float *row = x + s * len * dim + p * dim;
            float *result = y + s * len * dim + p * dim;
            float mid = 0, square = 0;
            for (int d = 0; d < dim; d++)
                mid += row[d];
            mid /= dim;
            for (int d = 0; d < dim; d++)
                square += (row[d] - mid) * (row[d] - mid);
            float inverse = 1 / sqrtf(square / dim + 1e-6f);
            for (int d = 0; d < dim; d++)
                result[d] = (row[d] - mid) * inverse * gain[d];
            centre[s * len + p] = mid;
            spread[s * len + p] = inverse;
        }
}

KERNEL void kernel_norm_grad(int seqs, int len, int dim, const float *x, const float *gain,
                             const float *centre, const float *spread, const float *g,
                             float *x_grad, float *gain_grad)
{
    for (int s = 0; s < seqs; s++)
        for (int p = 0; p < len; p++) {
            int at = s * len * dim + p * dim;
            float mid = centre[s * len + p], inverse = spread[s * len + p], first = 0, second = 0;
            for (int d = 0; d < dim; d++) {
                first += gain[d] * g[at + d];
                second += gain[d] * g[at + d] * (x[at + d] - mid) * inverse;
            }
            first /= dim, second /= dim;
            for (int d = 0; d < dim; d++) {
                float unit = (x[at + d] - mid) * inverse;
                gain_grad[d] += unit * g[at + d];
                x_grad[at + d] += (gain[d] * g[at + d] - first - unit * second) * inverse;
            }
        }
}

KERNEL void kernel_project(int seqs, int len, int dim, int wide, const float *x, const float *w,
                           const float *shift, float *y)
{
    for (int s = 0; s < seqs; s++)
        for (int p = 0; p < len; p++)
            for (int u = 0; u < wide; u++) {
                float total = shift ? shift[u] : 0;
                for (int d = 0; d < dim; d++)
                    total += x[(s * len + p) * dim + d] * w[u * dim + d];
                y[(s * len + p) * wide + u] = total;
            }
}

KERNEL void kernel_scores(int seqs, int len, int dim, const float *x, float *score)
{
    for (int s = 0; s < seqs; s++)
        for (int p = 0; p < len; p++)
            for (int q = 0; q <= p; q++) {
                float total = 0;
                for (int d = 0; d < dim; d++)
                    total += x[(s * len + p) * dim + d] * x[(s * len + q) * dim + d];
                score[(s * len + p) * len + q] = total;
            }
}

KERNEL void kernel_mix(int seqs, int len, int dim, const float *score, const float *x, float *y)
{
    for (int s = 0; s < seqs; s++)
        for (int p = 0; p < len; p++)
            for (int q = 0; q <= p; q++)
                for (int d = 0; d < dim; d++)
                    y[(s * len + p) * dim + d] += score[(s * len + p) * len + q] * x[(s * len + q) * dim + d];
}

KERNEL void kernel_project_grad(int seqs, int len, int dim, int wide, const float *x,
                                const float *w, const float *g, float *x_grad, float *w_grad)
{
    for (int s = 0; s < seqs; s++)
        for (int p = 0; p < len; p++)
            for (int u = 0; u < wide; u++) {
                float factor = g[s * len * wide + p * wide + u];
                for (int d = 0; d < dim; d++)
                    x_grad[s * len * dim + p * dim + d] += w[u * dim + d] * factor;
            }
    for (int u = 0; u < wide; u++)
        for (int s = 0; s < seqs; s++)
            for (int p = 0; p < len; p++) {
                float factor = g[s * len * wide + p * wide + u];
                for (int d = 0; d < dim; d++)
                    w_grad[u * dim + d] += x[s * len * dim + p * dim + d] * factor;
            }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int seqs = wl_size(2, 6), len = wl_size(9, 64), dim = wl_size(21, 640), wide = wl_size(35, 2304);
    int cells = seqs * len * dim;
    float *x = WL_NEW(float, cells), *y = WL_NEW(float, cells), *y_grad = WL_NEW(float, cells);
    float *x_grad = WL_NEW(float, cells), *gain = WL_NEW(float, dim), *gain_grad = WL_NEW(float, dim);
    float *centre = WL_NEW(float, seqs * len), *spread = WL_NEW(float, seqs * len);
    float *w = WL_NEW(float, wide * dim), *w_grad = WL_NEW(float, wide * dim);
    float *g = WL_NEW(float, seqs * len * wide), *place_grad = WL_NEW(float, len * dim);
    WL_FILL(x, cells, -1, 1);
    WL_FILL(gain, dim, 0.5, 1.5);
    WL_FILL(w, wide * dim, -0.1, 0.1);
    WL_FILL(g, seqs * len * wide, -0.1, 0.1);

    wl_start();
    kernel_norm(seqs, len, dim, x, gain, y, centre, spread);
    kernel_project_grad(seqs, len, dim, wide, y, w, g, y_grad, w_grad);
    kernel_norm_grad(seqs, len, dim, x, gain, centre, spread, y_grad, x_grad, gain_grad);
    kernel_lookup_grad(seqs, len, dim, x_grad, place_grad);
    wl_stop();

    WL_HASH(w_grad, wide * dim);
    WL_HASH(gain_grad, dim);
    WL_HASH(place_grad, len * dim);
    wl_report();
    free(x), free(y), free(y_grad), free(x_grad), free(gain), free(gain_grad), free(centre);
    free(spread), free(w), free(w_grad), free(g), free(place_grad);
}
