/* The BLAS's products for gemm.c, by cuBLAS.  Like an offloaded region, each
   call starts and ends with its matrices in the host's memory.  They are
   square, whole and not transposed.  */

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>

static void
check (int status)
{
  if (status == 0)
    return;
  fprintf (stderr, "CUDA or cuBLAS failed with status %d\n", status);
  exit (EXIT_FAILURE);
}

static void *
on_device (const void *host, size_t bytes)
{
  void *copy;
  check (cudaMalloc (&copy, bytes));
  check (cudaMemcpy (copy, host, bytes, cudaMemcpyHostToDevice));
  return copy;
}

static void
multiply (cudaDataType type, size_t bytes, int n, const void *alpha,
          const void *a, const void *b, const void *beta, void *c)
{
  static cublasHandle_t handle;
  if (!handle)
    check (cublasCreate (&handle));
  void *copies[]
      = { on_device (a, bytes), on_device (b, bytes), on_device (c, bytes) };
  check (cublasGemmEx (
      handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, alpha, copies[0], type, n,
      copies[1], type, n, beta, copies[2], type, n,
      type == CUDA_R_64F ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F,
      CUBLAS_GEMM_DEFAULT));
  check (cudaMemcpy (c, copies[2], bytes, cudaMemcpyDeviceToHost));
  for (int i = 0; i < 3; i++)
    check (cudaFree (copies[i]));
}

#define DEFINE_GEMM(name, real, type)                                         \
  void name (const char *transpose_a, const char *transpose_b, const int *m,  \
             const int *n, const int *k, const real *alpha, const real *a,    \
             const int *lda, const real *b, const int *ldb, const real *beta, \
             real *c, const int *ldc)                                         \
  {                                                                           \
    multiply (type, sizeof (real) * *n * *n, *n, alpha, a, b, beta, c);       \
  }

DEFINE_GEMM (dgemm_, double, CUDA_R_64F)
DEFINE_GEMM (sgemm_, float, CUDA_R_32F)
