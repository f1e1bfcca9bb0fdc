/* Some of kernels.c in CUDA, for any size, with the tiles that polyopt chooses.
   sass.py compares the instructions.  Nothing runs them.  */

#include "kernels.h"

#define KERNEL(threads) extern "C" __global__ void __launch_bounds__ (threads)

/* 16 by 16 threads have 4 by 4 results each, and take 16 terms at a time.  */
template <typename real>
__device__ void
product (int n, const real *__restrict__ a, const real *__restrict__ b,
         real *__restrict__ c)
{
  __shared__ real left[64][17], right[16][64];
  int x = threadIdx.x, y = threadIdx.y, thread = 16 * y + x;
  int i = 64 * blockIdx.y, j = 64 * blockIdx.x;
  real sum[4][4];
  for (int r = 0; r < 4; r++)
    for (int s = 0; s < 4; s++)
      sum[r][s] = i + y + 16 * r < n && j + x + 16 * s < n
                      ? c[(i + y + 16 * r) * n + j + x + 16 * s] : 0;
  for (int k = 0; k < n; k += 16)
    {
      for (int r = 0; r < 4; r++)
        {
          int row = y + 16 * r, term = thread / 64 + 4 * r, column = thread % 64;
          left[row][x] = i + row < n && k + x < n ? a[(i + row) * n + k + x] : 0;
          right[term][column]
              = k + term < n && j + column < n ? b[(k + term) * n + j + column] : 0;
        }
      __syncthreads ();
#pragma unroll
      for (int t = 0; t < 16; t++)
        for (int r = 0; r < 4; r++)
          for (int s = 0; s < 4; s++)
            sum[r][s] += left[y + 16 * r][t] * right[t][x + 16 * s];
      __syncthreads ();
    }
  for (int r = 0; r < 4; r++)
    for (int s = 0; s < 4; s++)
      if (i + y + 16 * r < n && j + x + 16 * s < n)
        c[(i + y + 16 * r) * n + j + x + 16 * s] = sum[r][s];
}

KERNEL (256) cuda_dgemm (int n, const double *__restrict__ a, const double *__restrict__ b, double *__restrict__ c)
{
  product (n, a, b, c);
}

KERNEL (256) cuda_sgemm (int n, const float *__restrict__ a, const float *__restrict__ b, float *__restrict__ c)
{
  product (n, a, b, c);
}

/* In the others, 32 by 4 threads have 4 neighbouring rows each.  This calls
   POINT for those that are below END, without tests if all are.  */
template <typename function>
__device__ void
four_rows (int first, int end, function point)
{
  if (first + 4 <= end)
#pragma unroll
    for (int r = 0; r < 4; r++)
      point (first + r);
  else
#pragma unroll 1
    for (int row = first; row < end; row++)
      point (row);
}

KERNEL (128) cuda_stencil2d (int n, const double *__restrict__ a, double *__restrict__ b)
{
  int j = 1 + 32 * blockIdx.x + threadIdx.x;
  if (j < n - 1)
    four_rows (1 + 16 * blockIdx.y + 4 * threadIdx.y, n - 1, [&] (int i) {
      const double *above = a + ((i - 1) * n + j), *here = a + (i * n + j),
                   *below = a + ((i + 1) * n + j);
      b[i * n + j] = (*above + here[-1] + here[1] + *below) / 4;
    });
}

KERNEL (128) cuda_stencil3d (int n, const double *__restrict__ a, double *__restrict__ b)
{
  int k = 1 + 32 * blockIdx.x + threadIdx.x, i = 1 + blockIdx.z;
  auto at = [&] (int i, int j) { return (i * n + j) * n + k; };
  if (k < n - 1)
    four_rows (1 + 16 * blockIdx.y + 4 * threadIdx.y, n - 1, [&] (int j) {
      const double *here = a + at (i, j);
      b[at (i, j)] = (a[at (i - 1, j)] + a[at (i, j - 1)] + here[-1] + here[0]
                      + here[1] + a[at (i, j + 1)] + a[at (i + 1, j)]) / 8;
    });
}

KERNEL (128) cuda_convolution (int n, const float *__restrict__ image,
                               const float *__restrict__ filter, float *__restrict__ out)
{
  const int height = 16 + WINDOW - 1, width = 32 + WINDOW - 1;
  __shared__ float tile[height][width];
  int x = threadIdx.x, y = threadIdx.y, i = 16 * blockIdx.y, j = 32 * blockIdx.x;
  if (i + height <= n && j + width <= n)
#pragma unroll
    for (int r = 0; r < height; r += 4)
      {
        const float *row = image + ((i + y + r) * n + j + x);
        if (r + 4 <= height || y + r < height)
          {
            tile[y + r][x] = row[0];
            if (x + 32 < width)
              tile[y + r][x + 32] = row[32];
          }
      }
  else
    for (int r = y; r < height && i + r < n; r += 4)
      for (int s = x; s < width && j + s < n; s += 32)
        tile[r][s] = image[(i + r) * n + j + s];
  __syncthreads ();
  float sum[4] = {};
#pragma unroll
  for (int p = 0; p < WINDOW; p++)
    for (int q = 0; q < WINDOW; q++)
      for (int r = 0; r < 4; r++)
        sum[r] += tile[4 * y + r + p][x + q] * filter[p * WINDOW + q];
  for (int r = 0; r < 4; r++)
    if (i + 4 * y + r <= n - WINDOW && j + x <= n - WINDOW)
      out[(i + 4 * y + r) * n + j + x] = sum[r];
}
