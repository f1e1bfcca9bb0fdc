/* Gaussian elimination with partial pivoting on a table of rows. Pivoting exchanges two row
   pointers, and a zero pivot ends the routine. */
#include "../workloads/workload.h"
#include <math.h>

KERNEL int kernel_eliminate(int n, double **row, int *order)
{
    for (int k = 0; k < n; k++) {
        int best = k;
        for (int r = k + 1; r < n; r++)
            if (fabs(row[r][k]) > fabs(row[best][k]))
                best = r;
        order[k] = best;
        if (row[best][k] == 0)
            return k + 1;
        double *top = row[best];
        row[best] = row[k], row[k] = top;
        for (int r = k + 1; r < n; r++) {
            double *target = row[r];
            double factor = target[k] /= top[k];
            for (int c = k + 1; c < n; c++)
                target[c] -= factor * top[c];
        }
    }
    return 0;
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int n = wl_size(67, 1250), *order = WL_NEW(int, n);
    double **row = WL_NEW(double *, n);
    for (int r = 0; r < n; r++) {
        row[r] = WL_NEW(double, n);
        WL_FILL(row[r], n, -1, 1);
    }

    wl_start();
    int failed = kernel_eliminate(n, row, order);
    wl_stop();

    wl_hash(&failed, sizeof failed);
    WL_HASH(order, n);
    for (int r = 0; r < n; r++) {
        WL_HASH(row[r], n);
        free(row[r]);
    }
    wl_report();
    free(row), free(order);
}
