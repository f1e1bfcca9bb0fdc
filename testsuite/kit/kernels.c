/* The loops by which a GPU is measured.  reference.cu has some in CUDA.  */

#include "kernels.h"

#define PRODUCT(name, real)                                                   \
  void name (int n, const real *a, const real *b, real *c)                    \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      for (int j = 0; j < n; j++)                                             \
        for (int k = 0; k < n; k++)                                           \
          c[i * n + j] += a[i * n + k] * b[k * n + j];                        \
  }

PRODUCT (dgemm, double)
PRODUCT (sgemm, float)

void
stream (int steps, int n, double *a, double *b)
{
  for (int t = 0; t < steps; t++)
    {
      for (int i = 0; i < n; i++)
        b[i] = a[n - 1 - i] + 1;
      for (int i = 0; i < n; i++)
        a[i] = b[i] + 1;
    }
}

static inline __attribute__ ((always_inline)) void
sweep2d (int n, const double (*a)[n], double (*b)[n])
{
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      b[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j + 1] + a[i + 1][j]) / 4;
}

void
stencil2d (int steps, int n, double *a, double *b)
{
  for (int t = 0; t < steps; t++)
    {
      sweep2d (n, (void *)a, (void *)b);
      sweep2d (n, (void *)b, (void *)a);
    }
}

static inline __attribute__ ((always_inline)) void
sweep3d (int n, const double (*a)[n][n], double (*b)[n][n])
{
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      for (int k = 1; k < n - 1; k++)
        b[i][j][k]
            = (a[i - 1][j][k] + a[i][j - 1][k] + a[i][j][k - 1] + a[i][j][k]
               + a[i][j][k + 1] + a[i][j + 1][k] + a[i + 1][j][k])
              / 8;
}

void
stencil3d (int steps, int n, double *a, double *b)
{
  for (int t = 0; t < steps; t++)
    {
      sweep3d (n, (void *)a, (void *)b);
      sweep3d (n, (void *)b, (void *)a);
    }
}

void
convolution (int n, const float *image, const float *filter, float *out)
{
  for (int i = 0; i <= n - WINDOW; i++)
    for (int j = 0; j <= n - WINDOW; j++)
      {
        float sum = 0;
        for (int p = 0; p < WINDOW; p++)
          for (int q = 0; q < WINDOW; q++)
            sum += image[(i + p) * n + j + q] * filter[p * WINDOW + q];
        out[i * n + j] = sum;
      }
}

void
chain (int steps, int n, double *a)
{
  for (int i = 0; i < n; i++)
    for (int t = 0; t < steps; t++)
      a[i] = 3 - a[i];
}
