/* A gated recurrent cell with 8-bit weights stored by columns. Each sum goes through a squashing
   function that interpolates in a table, so the nest reads at an index that it has computed. */
#include "../workloads/workload.h"

enum { KNOTS = 128, MOST_UNITS = 256 };
float curve[KNOTS + 1];

struct cell {
    int inputs, units;
    const signed char *from_input, *from_state;
};

static inline float squash(float value)
{
    if (!(value > -4))
        return curve[0];
    if (!(value < 3.99f))
        return curve[KNOTS];
    float place = (value + 4) * (KNOTS / 8);
    int knot = (int)place;
    return curve[knot] + (place - knot) * (curve[knot + 1] - curve[knot]);
}

KERNEL void kernel_step(const struct cell *c, const float *input, float *state)
{
    float keep[MOST_UNITS], fresh[MOST_UNITS];
    int inputs = c->inputs, units = c->units, pitch = 2 * units;
    for (int u = 0; u < units; u++) {
        float total = 0;
        for (int i = 0; i < inputs; i++)
            total += c->from_input[i * pitch + u] * input[i];
        for (int v = 0; v < units; v++)
            total += c->from_state[v * pitch + u] * state[v];
        keep[u] = squash(total / 128);
    }
    for (int u = 0; u < units; u++) {
        float total = 0;
        for (int i = 0; i < inputs; i++)
            total += c->from_input[i * pitch + units + u] * input[i];
        for (int v = 0; v < units; v++)
            total += c->from_state[v * pitch + units + u] * state[v] * keep[v];
        fresh[u] = 2 * squash(total / 128) - 1;
    }
    for (int u = 0; u < units; u++)
        state[u] += (1 - keep[u]) * (fresh[u] - state[u]);
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int inputs = wl_size(29, 120), units = wl_size(37, 112), steps = wl_size(9, 3000);
    signed char *from_input = WL_NEW(signed char, inputs * 2 * units);
    signed char *from_state = WL_NEW(signed char, units * 2 * units);
    float *input = WL_NEW(float, inputs), *state = WL_NEW(float, units);
    WL_FILL(from_input, inputs * 2 * units, -40, 40);
    WL_FILL(from_state, units * 2 * units, -40, 40);
    for (int k = 0; k <= KNOTS; k++)
        curve[k] = k * k * (3 * KNOTS - 2 * k) / (float)(KNOTS * KNOTS * KNOTS);
    struct cell c = {inputs, units, from_input, from_state};

    for (int step = 0; step < steps; step++) {
        WL_FILL(input, inputs, -1, 1);
        wl_start();
        kernel_step(&c, input, state);
        wl_stop();
        WL_HASH(state, units);
    }
    wl_report();
    free(from_input), free(from_state), free(input), free(state);
}
