/* Routines of the BLAS and LAPACK, on matrices of order 700.  */

#include "timing.h"

enum
{
  N = 700,
  CELLS = N * N,

  /* A routine of level 2 is timed over so many calls.  */
  CALLS = 100
};

void dgemm_ (), sgemm_ (), zgemm_ (), dsymm_ (), dsyrk_ (), dsyr2k_ (),
    dtrmm_ (), dtrsm_ (), dgemv_ (), sgemv_ (), dsymv_ (), dtrsv_ (),
    dgetrf_ (), dpotrf_ (), dgeqrf_ (), dgehrd_ (), dgebrd_ (), dsytrd_ ();

static double a[CELLS], b[CELLS], c[CELLS], first_c[CELLS], work[CELLS];
static double vectors[4][N];
static float single_a[CELLS], single_b[CELLS], single_c[CELLS];

static int n = N, half = N / 2, cells = CELLS, one = 1, info, pivots[N];
static double alpha[] = { 0.7, 0.2 }, beta[] = { 0.3, 0.1 };
static float single_alpha = 0.7F, single_beta = 0.3F;

/* The lengths of Fortran's strings follow the other arguments.  */
#define CALL(routine, ...)                                                    \
  routine##_ (__VA_ARGS__, (size_t)1, (size_t)1, (size_t)1, (size_t)1)

#define DOUBLE(name, start, calls, ...)                                       \
  TIME (name, memcpy (c, start, sizeof c), c, CELLS,                          \
        for (int i = 0; i < (calls); i++) CALL (__VA_ARGS__))

#define SINGLE(name, calls, ...)                                              \
  TIME (name, memset (single_c, 0, sizeof single_c), single_c, CELLS,         \
        for (int i = 0; i < (calls); i++) CALL (__VA_ARGS__))

static void
level_3 (void)
{
#define GEMM(x, y)                                                            \
  DOUBLE ("dgemm-" x y, first_c, 1, dgemm, x, y, &n, &n, &n, alpha, a, &n, b, \
          &n, beta, c, &n)
#define SYRK(x, y)                                                            \
  DOUBLE ("dsyrk-" x y, first_c, 1, dsyrk, x, y, &n, &n, alpha, b, &n, beta,  \
          c, &n)
#define TRIANGULAR(routine, x, y, z)                                          \
  DOUBLE (#routine "-" x y z, first_c, 1, routine, x, y, z, "N", &n, &n,      \
          alpha, a, &n, c, &n)
  GEMM ("N", "N");
  GEMM ("N", "T");
  GEMM ("T", "N");
  GEMM ("T", "T");
  SINGLE ("sgemm-NN", 1, sgemm, "N", "N", &n, &n, &n, &single_alpha, single_a,
          &n, single_b, &n, &single_beta, single_c, &n);
  DOUBLE ("zgemm-NN", first_c, 1, zgemm, "N", "N", &half, &half, &half, alpha,
          a, &half, b, &half, beta, c, &half);
  DOUBLE ("dsymm-LU", first_c, 1, dsymm, "L", "U", &n, &n, alpha, a, &n, b, &n,
          beta, c, &n);
  SYRK ("L", "N");
  SYRK ("U", "T");
  DOUBLE ("dsyr2k-LN", first_c, 1, dsyr2k, "L", "N", &n, &n, alpha, a, &n, b,
          &n, beta, c, &n);
  TRIANGULAR (dtrmm, "L", "U", "N");
  TRIANGULAR (dtrmm, "R", "L", "T");
  TRIANGULAR (dtrsm, "L", "L", "N");
  TRIANGULAR (dtrsm, "L", "U", "T");
  TRIANGULAR (dtrsm, "R", "L", "T");
}

static void
level_2 (void)
{
#define GEMV(x)                                                               \
  DOUBLE ("dgemv-" x, first_c, CALLS, dgemv, x, &n, &n, alpha, a, &n, b,      \
          &one, beta, c, &one)
  GEMV ("N");
  GEMV ("T");
  SINGLE ("sgemv-T", CALLS, sgemv, "T", &n, &n, &single_alpha, single_a, &n,
          single_b, &one, &single_beta, single_c, &one);
  DOUBLE ("dsymv-L", first_c, CALLS, dsymv, "L", &n, alpha, a, &n, b, &one,
          beta, c, &one);
  DOUBLE ("dtrsv-LN", first_c, CALLS, dtrsv, "L", "N", "N", &n, a, &n, c,
          &one);
}

static void
factorisations (void)
{
  DOUBLE ("dgetrf", first_c, 1, dgetrf, &n, &n, c, &n, pivots, &info);
  DOUBLE ("dpotrf", a, 1, dpotrf, "L", &n, c, &n, &info);
  DOUBLE ("dgeqrf", first_c, 1, dgeqrf, &n, &n, c, &n, vectors[0], work,
          &cells, &info);
  DOUBLE ("dgehrd", first_c, 1, dgehrd, &n, &one, &n, c, &n, vectors[0], work,
          &cells, &info);
  DOUBLE ("dgebrd", first_c, 1, dgebrd, &n, &n, c, &n, vectors[0], vectors[1],
          vectors[2], vectors[3], work, &cells, &info);
  DOUBLE ("dsytrd", first_c, 1, dsytrd, "L", &n, c, &n, vectors[0], vectors[1],
          vectors[2], work, &cells, &info);
}

int
main (void)
{
  for (int i = 0; i < CELLS; i++)
    {
      a[i] = i % (N + 1) ? noise () / 100 : 1;
      b[i] = noise ();
      first_c[i] = noise ();
      single_a[i] = (float)noise ();
      single_b[i] = (float)noise ();
    }
  level_3 ();
  level_2 ();
  factorisations ();
}
