/* The loops by which a GPU is measured.  Each array has N in each dimension,
   and a step is two sweeps.  On small integers, no result depends on whether
   products are fused with sums.  */

#ifndef KERNELS_H
#define KERNELS_H

enum
{
  WINDOW = 7
};

void dgemm (int n, const double *a, const double *b, double *c);
void sgemm (int n, const float *a, const float *b, float *c);
void stream (int steps, int n, double *a, double *b);
void stencil2d (int steps, int n, double *a, double *b);
void stencil3d (int steps, int n, double *a, double *b);
void convolution (int n, const float *image, const float *filter, float *out);

/* N recurrences, each of which is one chain of STEPS operations.  */
void chain (int steps, int n, double *a);

#endif
