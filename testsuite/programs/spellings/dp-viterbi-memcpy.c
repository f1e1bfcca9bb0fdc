/* Viterbi recursion in log space: an argmax over the previous states, emissions looked up
   by the observed symbol, 16-bit back pointers, and a memcpy that ends each step.
   expect: unroll-and-jam */
#include <math.h>
#include "../workloads/workload.h"

struct hmm {
    unsigned states, symbols;
    float *transition; /* [from][to] */
    float *emission;   /* [state][symbol] */
};

KERNEL void kernel_viterbi(const struct hmm *model, const uint8_t *observed, unsigned length,
                           float *score, float *scratch, uint16_t *back)
{
    const unsigned n = model->states;

    for (unsigned t = 0; t != length; ++t, back += n) {
        for (unsigned to = 0; to != n; ++to) {
            float best = -INFINITY;
            unsigned best_from = 0;
            for (unsigned from = 0; from != n; ++from) {
                float candidate = score[from] + model->transition[from * n + to];
                if (candidate > best) {
                    best = candidate;
                    best_from = from;
                }
            }
            scratch[to] = best + model->emission[to * model->symbols + observed[t]];
            back[to] = (uint16_t)best_from;
        }
        memcpy(score, scratch, n * sizeof *score);
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    unsigned n = wl_size(37, 700), symbols = 20, length = wl_size(11, 600);
    struct hmm model = {n, symbols, WL_NEW(float, n * n), WL_NEW(float, n * symbols)};
    uint8_t *observed = WL_NEW(uint8_t, length);
    float *score = WL_NEW(float, n), *scratch = WL_NEW(float, n);
    uint16_t *back = WL_NEW(uint16_t, length * n);
    WL_FILL(model.transition, n * n, -9, -1);
    WL_FILL(model.emission, n * symbols, -5, -1);
    WL_FILL(observed, length, 0, symbols);
    WL_FILL(score, n, -7, -1);

    wl_start();
    kernel_viterbi(&model, observed, length, score, scratch, back);
    wl_stop();

    WL_HASH(score, n);
    WL_HASH(back, length * n);
    wl_report();
    free(model.transition), free(model.emission), free(observed);
    free(score), free(scratch), free(back);
}
