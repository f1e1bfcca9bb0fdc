/* GSL's products, solves and factorisations, on matrices of order 500.  */

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>

#include "timing.h"

enum
{
  N = 500,
  CELLS = N * N,

  /* A product with a vector is timed over so many calls.  */
  CALLS = 100
};

#define MATRIX(name, start, ...)                                              \
  TIME (name, gsl_matrix_memcpy (c, start), c->data, CELLS, __VA_ARGS__)

#define VECTOR(name, ...)                                                     \
  TIME (name, gsl_vector_set_all (y, 1), y->data, N,                          \
        for (int i = 0; i < CALLS; i++) __VA_ARGS__)

int
main (void)
{
  gsl_matrix *a = gsl_matrix_alloc (N, N), *b = gsl_matrix_alloc (N, N),
             *c = gsl_matrix_alloc (N, N);
  gsl_vector *x = gsl_vector_alloc (N), *y = gsl_vector_alloc (N),
             *shorter = gsl_vector_alloc (N - 1);
  gsl_permutation *pivots = gsl_permutation_alloc (N);
  int sign;
  for (int i = 0; i < CELLS; i++)
    {
      a->data[i] = i % (N + 1) ? noise () / 100 : 1;
      b->data[i] = x->data[i % N] = noise ();
    }

  MATRIX ("dgemm-NN", b,
          gsl_blas_dgemm (CblasNoTrans, CblasNoTrans, 0.7, a, b, 0.3, c));
  MATRIX ("dgemm-NT", b,
          gsl_blas_dgemm (CblasNoTrans, CblasTrans, 0.7, a, b, 0.3, c));
  MATRIX ("dgemm-TN", b,
          gsl_blas_dgemm (CblasTrans, CblasNoTrans, 0.7, a, b, 0.3, c));
  MATRIX ("dsymm", b,
          gsl_blas_dsymm (CblasLeft, CblasUpper, 0.7, a, b, 0.3, c));
  MATRIX ("dsyrk", b,
          gsl_blas_dsyrk (CblasLower, CblasNoTrans, 0.7, b, 0.3, c));
  MATRIX ("dtrmm", b,
          gsl_blas_dtrmm (CblasLeft, CblasUpper, CblasNoTrans, CblasNonUnit,
                          0.7, a, c));
  MATRIX ("dtrsm", b,
          gsl_blas_dtrsm (CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit,
                          0.7, a, c));
  VECTOR ("dgemv-N", gsl_blas_dgemv (CblasNoTrans, 0.7, a, x, 0.3, y));
  VECTOR ("dgemv-T", gsl_blas_dgemv (CblasTrans, 0.7, a, x, 0.3, y));
  VECTOR ("dtrsv",
          gsl_blas_dtrsv (CblasLower, CblasNoTrans, CblasNonUnit, a, y));
  MATRIX ("LU", b, gsl_linalg_LU_decomp (c, pivots, &sign));
  MATRIX ("Cholesky", a, gsl_linalg_cholesky_decomp1 (c));
  MATRIX ("QR", b, gsl_linalg_QR_decomp (c, y));
  MATRIX ("Hessenberg", b, gsl_linalg_hessenberg_decomp (c, y));
  MATRIX ("tridiagonal", b, gsl_linalg_symmtd_decomp (c, shorter));
}
