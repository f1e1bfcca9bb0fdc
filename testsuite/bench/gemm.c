/* C += A B on square matrices of SIZE rows of REAL: a plain triple loop or,
   under USE_BLAS, the routine GEMM of the BLAS.  Under WARM_UP a first product
   is not timed, since it starts a GPU.  */

#include "../programs/workloads/workload.h"

#ifdef USE_BLAS
void GEMM (const char *transpose_a, const char *transpose_b, const int *m,
           const int *n, const int *k, const REAL *alpha, const REAL *a,
           const int *lda, const REAL *b, const int *ldb, const REAL *beta,
           REAL *c, const int *ldc);
#endif

KERNEL void
kernel_gemm (int n, const REAL *a, const REAL *b, REAL *c)
{
#ifdef USE_BLAS
  /* The BLAS stores by columns, so it sees each matrix transposed.  */
  const REAL one = 1;
  GEMM ("N", "N", &n, &n, &n, &one, b, &n, a, &n, &one, c, &n);
#else
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
#endif
}

int
main (int argc, char **argv)
{
  wl_init (argc, argv);
  int n = wl_size (301, SIZE);
  REAL *a = WL_NEW (REAL, n * n);
  REAL *b = WL_NEW (REAL, n * n);
  REAL *c = WL_NEW (REAL, n * n);
  WL_FILL (a, n * n, -1, 1);
  WL_FILL (b, n * n, -1, 1);

#ifdef WARM_UP
  wl_start ();
  kernel_gemm (n, a, b, c);
  wl_stop ();
  wl_elapsed = 0;
#endif
  wl_start ();
  kernel_gemm (n, a, b, c);
  wl_stop ();

  WL_HASH (c, n * n);
  wl_report ();
}
