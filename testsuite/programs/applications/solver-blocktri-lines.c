/* An implicit sweep for four coupled unknowns: a block-tridiagonal system along each grid line,
   solved by small helper routines in a work array that the lines share. */
#include "../workloads/workload.h"

enum { B = 4 };
typedef double Block[B][B];

/* Replaces upper and r by diagonal^-1 times themselves. */
static inline void divide(Block diagonal, Block upper, double *r)
{
    for (int p = 0; p < B; p++) {
        double scale = 1 / diagonal[p][p];
        for (int c = 0; c < B; c++)
            diagonal[p][c] *= scale, upper[p][c] *= scale;
        r[p] *= scale;
        for (int q = 0; q < B; q++) {
            if (q == p)
                continue;
            double times = diagonal[q][p];
            for (int c = 0; c < B; c++)
                diagonal[q][c] -= times * diagonal[p][c], upper[q][c] -= times * upper[p][c];
            r[q] -= times * r[p];
        }
    }
}

static inline void subtract_vector(Block m, const double *v, double *r)
{
    for (int p = 0; p < B; p++)
        for (int c = 0; c < B; c++)
            r[p] -= m[p][c] * v[c];
}

static inline void subtract_block(Block a, Block b, Block r)
{
    for (int p = 0; p < B; p++)
        for (int c = 0; c < B; c++)
            for (int k = 0; k < B; k++)
                r[p][c] -= a[p][k] * b[k][c];
}

KERNEL void kernel_lines(int lines, int n, const double (*state)[n][B], double (*rhs)[n][B], Block *upper)
{
    for (int l = 0; l < lines; l++) {
        for (int i = 0; i < n; i++) {
            const double *s = state[l][i];
            Block lower, diagonal;
            for (int p = 0; p < B; p++)
                for (int c = 0; c < B; c++) {
                    double coupling = s[p] * s[c];
                    lower[p][c] = -coupling - (p == c ? 0.1 : 0);
                    upper[i][p][c] = coupling - (p == c ? 0.1 : 0);
                    diagonal[p][c] = 0.1 * coupling + (p == c ? 1.2 : 0);
                }
            if (i > 0) {
                subtract_vector(lower, rhs[l][i - 1], rhs[l][i]);
                subtract_block(lower, upper[i - 1], diagonal);
            }
            divide(diagonal, upper[i], rhs[l][i]);
        }
        for (int i = n - 2; i >= 0; i--)
            subtract_vector(upper[i], rhs[l][i + 1], rhs[l][i]);
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int lines = wl_size(21, 3600), n = wl_size(13, 62), sweeps = wl_size(2, 18), count = lines * n * B;
    double *state = WL_NEW(double, count), *rhs = WL_NEW(double, count);
    Block *upper = WL_NEW(Block, n);
    WL_FILL(state, count, 0.1, 0.3);
    WL_FILL(rhs, count, -1, 1);

    wl_start();
    for (int s = 0; s < sweeps; s++)
        kernel_lines(lines, n, (const double(*)[n][B])state, (double(*)[n][B])rhs, upper);
    wl_stop();

    WL_HASH(rhs, count);
    wl_report();
    free(state), free(rhs), free(upper);
}
