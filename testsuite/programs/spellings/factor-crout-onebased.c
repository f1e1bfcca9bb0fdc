/* Column-by-column LU factorisation without pivoting, in the style of the recipe books:
   a table of row pointers into one block, and subscripts that start at 1.
   expect: register tiles */
#include "../workloads/workload.h"

KERNEL void kernel_decompose(double **a, int n)
{
    int i, j, k;
    double rest, reciprocal;

    for (j = 1; j <= n; j++) {
        for (i = 1; i <= n; i++) {
            int known = i < j ? i : j;
            rest = a[i][j];
            for (k = 1; k < known; k++)
                rest -= a[i][k] * a[k][j];
            a[i][j] = rest;
        }
        if (j != n) {
            reciprocal = 1.0 / a[j][j];
            for (i = j + 1; i <= n; i++)
                a[i][j] *= reciprocal;
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int n = wl_size(53, 1050), cells = (n + 1) * (n + 1);
    double *block = WL_NEW(double, cells), **a = WL_NEW(double *, n + 1);
    WL_FILL(block, cells, -1, 1);
    for (int i = 1; i <= n; i++) {
        a[i] = block + i * (n + 1);
        a[i][i] += n;
    }

    wl_start();
    kernel_decompose(a, n);
    wl_stop();

    WL_HASH(block, cells);
    wl_report();
    free(a), free(block);
}
