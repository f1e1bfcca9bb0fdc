/* A general product that scales its result and then picks one of four loop nests by the
   transposition of its operands. The helpers are inlined, so all five nests are neighbours. */
#include "../workloads/workload.h"

struct operands {
    int rows, columns, depth;
    float factor;
    const float *a, *b;
    float *c;
    int a_pitch, b_pitch, c_pitch;
};

static inline void by_updates(struct operands o, int turn_a)
{
    for (int i = 0; i < o.rows; i++)
        for (int k = 0; k < o.depth; k++) {
            float scaled = o.factor * (turn_a ? o.a[k * o.a_pitch + i] : o.a[i * o.a_pitch + k]);
            for (int j = 0; j < o.columns; j++)
                o.c[i * o.c_pitch + j] += scaled * o.b[k * o.b_pitch + j];
        }
}

static inline void by_sums(struct operands o, int turn_a)
{
    for (int i = 0; i < o.rows; i++)
        for (int j = 0; j < o.columns; j++) {
            float total = 0;
            for (int k = 0; k < o.depth; k++)
                total += o.factor * (turn_a ? o.a[k * o.a_pitch + i] : o.a[i * o.a_pitch + k]) * o.b[j * o.b_pitch + k];
            o.c[i * o.c_pitch + j] += total;
        }
}

KERNEL void kernel_product(int turn_a, int turn_b, float retain, struct operands o)
{
    for (int i = 0; i < o.rows; i++)
        for (int j = 0; j < o.columns; j++)
            o.c[i * o.c_pitch + j] *= retain;
    if (!turn_a && !turn_b)
        by_updates(o, 0);
    else if (turn_a && !turn_b)
        by_updates(o, 1);
    else if (!turn_a && turn_b)
        by_sums(o, 0);
    else
        by_sums(o, 1);
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int filters = wl_size(19, 256), taps = wl_size(45, 1152), pixels = wl_size(37, 900);
    float *error = WL_NEW(float, filters * pixels), *patches = WL_NEW(float, taps * pixels);
    float *weight = WL_NEW(float, filters * taps), *result = WL_NEW(float, filters * pixels);
    WL_FILL(error, filters * pixels, -1, 1);
    WL_FILL(patches, taps * pixels, -1, 1);
    WL_FILL(weight, filters * taps, -1, 1);

    wl_start();
    kernel_product(0, 1, 0.99f, (struct operands){filters, taps, pixels, -0.01f, error, patches, weight, pixels, pixels, taps});
    kernel_product(0, 0, 0, (struct operands){filters, pixels, taps, 1, weight, patches, result, taps, pixels, pixels});
    wl_stop();

    WL_HASH(result, filters * pixels);
    wl_report();
    free(error), free(patches), free(weight), free(result);
}
