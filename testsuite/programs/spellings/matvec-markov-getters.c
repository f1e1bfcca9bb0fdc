/* Steps of a Markov chain, p <- P' p, through a numerical library's C interface: matrix
   and vector structs with strides, and inline getters and setters that assert.
   expect: unroll-and-jam */
#include <assert.h>
#include "../workloads/workload.h"

typedef struct {
    size_t rows, columns, pitch;
    double *data;
} matrix;

typedef struct {
    size_t size, stride;
    double *data;
} vector;

static inline double matrix_get(const matrix *m, size_t i, size_t j)
{
    assert(i < m->rows && j < m->columns);
    return m->data[i * m->pitch + j];
}

static inline double vector_get(const vector *v, size_t i)
{
    assert(i < v->size);
    return v->data[i * v->stride];
}

static inline void vector_set(vector *v, size_t i, double x)
{
    assert(i < v->size);
    v->data[i * v->stride] = x;
}

KERNEL void kernel_evolve(const matrix *transition, vector *p, vector *next, unsigned steps)
{
    while (steps--) {
        for (size_t to = 0; to < transition->columns; to++) {
            double inflow = 0.0;
            for (size_t from = 0; from < transition->rows; from++)
                inflow += matrix_get(transition, from, to) * vector_get(p, from);
            vector_set(next, to, inflow);
        }
        for (size_t i = 0; i < p->size; i++)
            vector_set(p, i, vector_get(next, i));
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    size_t n = wl_size(53, 2100);
    matrix transition = {n, n, n + 3, WL_NEW(double, n * (n + 3))};
    vector p = {n, 1, WL_NEW(double, n)}, next = {n, 1, WL_NEW(double, n)};
    WL_FILL(transition.data, n * transition.pitch, 0, 2.0 / n);
    WL_FILL(p.data, n, 0, 2.0 / n);

    wl_start();
    kernel_evolve(&transition, &p, &next, wl_size(3, 16));
    wl_stop();

    WL_HASH(p.data, n);
    wl_report();
    free(transition.data), free(p.data), free(next.data);
}
