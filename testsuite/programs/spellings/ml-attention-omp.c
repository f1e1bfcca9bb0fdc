/* Causal multi-head attention inside the user's own parallel loop over heads: pointers
   to slices, a running maximum, expf, and memset before the weighted sum.
   flags: -fopenmp
   expect: register tiles */
#include <float.h>
#include <math.h>
#include "../workloads/workload.h"

KERNEL void kernel_attention(float *out, float *scores, const float *q, const float *k,
                             const float *v, int tokens, int heads, int head_dim)
{
    int dim = heads * head_dim;
    float scale = 1.0f / sqrtf(head_dim);

#pragma omp parallel for
    for (int h = 0; h < heads; h++) {
        for (int t = 0; t < tokens; t++) {
            const float *query = q + t * dim + h * head_dim;
            float *row = scores + (h * tokens + t) * tokens;
            float peak = -FLT_MAX;
            for (int s = 0; s <= t; s++) {
                const float *key = k + s * dim + h * head_dim;
                float dot = 0.0f;
                for (int d = 0; d < head_dim; d++)
                    dot += query[d] * key[d];
                row[s] = dot * scale;
                if (row[s] > peak)
                    peak = row[s];
            }

            float total = 0.0f;
            for (int s = 0; s <= t; s++) {
                row[s] = expf(row[s] - peak);
                total += row[s];
            }

            float *mixed = out + t * dim + h * head_dim;
            memset(mixed, 0, head_dim * sizeof(float));
            for (int s = 0; s <= t; s++) {
                const float *value = v + s * dim + h * head_dim;
                float weight = row[s] / total;
                for (int d = 0; d < head_dim; d++)
                    mixed[d] += weight * value[d];
            }
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int tokens = wl_size(37, 1300), heads = wl_size(3, 8), head_dim = wl_size(11, 96);
    int count = tokens * heads * head_dim;
    float *q = WL_NEW(float, count), *k = WL_NEW(float, count), *v = WL_NEW(float, count);
    float *out = WL_NEW(float, count), *scores = WL_NEW(float, heads * tokens * tokens);
    WL_FILL(q, count, -1, 1);
    WL_FILL(k, count, -1, 1);
    WL_FILL(v, count, -1, 1);

    wl_start();
    kernel_attention(out, scores, q, k, v, tokens, heads, head_dim);
    wl_stop();

    WL_HASH(out, count);
    wl_report();
    free(q), free(k), free(v), free(out), free(scores);
}
