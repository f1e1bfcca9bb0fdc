/* C = alpha A' B + C with a real alpha: C99 complex numbers, column-major
   storage behind macros, and indices declared at the top of the function.
   expect: register tiles */
#include <complex.h>
#include "../workloads/workload.h"

#define A(i, j) a[(i) + (size_t)(j) * lda]
#define B(i, j) b[(i) + (size_t)(j) * ldb]
#define C(i, j) c[(i) + (size_t)(j) * ldc]

KERNEL void kernel_zgemm(int m, int n, int k, double alpha, const double complex *a,
                         int lda, const double complex *b, int ldb, double complex *c, int ldc)
{
    int i, j, l;
    double complex dot;

    if (m == 0 || n == 0 || alpha == 0)
        return;
    for (j = 0; j < n; j++) {
        for (i = 0; i < m; i++) {
            dot = 0;
            for (l = 0; l < k; l++)
                dot += A(l, i) * B(l, j);
            C(i, j) += alpha * dot;
        }
    }
}

static double complex *random_matrix(int count)
{
    double complex *z = WL_NEW(double complex, count);
    WL_FILL((double *)z, 2 * count, -1, 1);
    return z;
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int m = wl_size(37, 600), n = wl_size(53, 640), k = wl_size(41, 620);
    int lda = k + 1, ldb = k + 3, ldc = m + 2;
    double complex *a = random_matrix(lda * m), *b = random_matrix(ldb * n);
    double complex *c = random_matrix(ldc * n);

    wl_start();
    kernel_zgemm(m, n, k, 0.6, a, lda, b, ldb, c, ldc);
    wl_stop();

    WL_HASH(c, ldc * n);
    wl_report();
    free(a), free(b), free(c);
}
