/* With mask registers, the iterations that fill no vector go in one whose
   spare lanes neither fault, nor trap, nor raise a flag.  */
/* { dg-do run { target avx512f } } */
/* { dg-additional-options "-march=skylake-avx512 -mprefer-vector-width=512" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

/* A spare lane that took zero for its divisor would raise a flag.  */
OPAQUE void
columns (int n, int m, float *sum, const float *x, const float *w)
{
  for (int i = 0; i < n; i++) /* { dg-line columns } */
    {
      float s = 0;
      for (int k = 0; k < m; k++)
        s = sqrtf (s) + w[k] / x[k + i];
      sum[i] += s;
    }
}

/* One that went on counting would divide by zero.  */
OPAQUE void
counted (int n, int m, double *to, const double *x)
{
  for (int i = 0; i < n; i++) /* { dg-line counted } */
    {
      double s = 1000 / (n - i) + 1.0 / (n - i);
      for (int k = 0; k < m; k++)
        s = s * 0.5 + x[k + i] * (n - i);
      to[i] = s;
    }
}

/* The first lane of the last vector may itself be idle.  */
OPAQUE void
guarded (int n, int m, float *to, const float *x, const int *wanted)
{
  for (int i = 0; i < n; i++) /* { dg-line guarded } */
    if (wanted[i] & 4)
      {
        float s = 1;
        for (int k = 0; k < m; k++)
          s = sqrtf (s) + 1 / x[k + i];
        to[i] = s;
      }
}

int
main (void)
{
  for (int n = 1; n < 150; n += 1 + n / 8)
    {
      ARRAY (float, x, n * M, fill_float);
      ARRAY (float, w, M, fill_float);
      ARRAY (float, y, n, fill_float);
      ARRAY (double, u, n * M, fill_double);
      ARRAY (double, v, n, fill_double);
      ARRAY (int, wanted, n, fill_int);
      for (int i = 0; i < n * M; i++)
        x[i] = fabsf (x[i]) + 1, w[i % M] = fabsf (w[i % M]);
      TRY (columns (n, M, y, x, w), y, n);
      TRY (counted (n, M, v, u), v, n);
      TRY (guarded (n, M, y, x, wanted), y, n);
    }
  return 0;
}

/* { dg-final { lanes-ran columns } } */
/* { dg-final { lanes-ran counted } } */
/* { dg-final { lanes-ran guarded } } */
/* { dg-final { scan-dump {(?s)in columns.*tail_.*in counted.*tail_.*in guarded.*tail_} } } */
/* { dg-final { same-output-as-plain } } */
