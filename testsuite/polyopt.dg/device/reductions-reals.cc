/* A real sum is reduced only if it may be reordered, and then gives the same
   bits each time.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <algorithm>
#include <cmath>
#include <vector>

#include "harness.h"

OPAQUE __attribute__ ((optimize ("fast-math"))) double
loose_sum (const double *x, int n)
{
  double sum = 0;
  for (int i = 0; i < n; i++) /* { dg-line loose } */
    for (int j = 0; j < n; j++)
      sum += x[i * n + j] * x[j * n + i];
  return sum;
}

OPAQUE double
strict_sum (const std::vector<double> &x, int n)
{
  double sum = 0;
  for (int i = 0; i < n; i++) /* { dg-missed {not offloaded.*\[no-parallelism\]} } */
    for (int j = 0; j < n; j++)
      sum += x[i * n + j] * x[j * n + i];
  return sum;
}

/* The greatest sum of a row keeps the order of each row.  */
OPAQUE double
norm (const std::vector<double> &x, size_t n)
{
  double most = 0;
  for (size_t i = 0; i < n; i++) /* { dg-line norm } */
    {
      double sum = 0;
      for (size_t j = 0; j < n; j++)
        sum += std::abs (x[i * n + j]);
      most = std::max (most, sum);
    }
  return most;
}

int
main ()
{
  const int n = 300;
  std::vector<double> x (n * n);
  fill_double (x.data (), sizeof (double) * n * n);
  double sum = loose_sum (x.data (), n), most = norm (x, n);
  if (sum != loose_sum (x.data (), n)
      || !(std::abs (sum / strict_sum (x, n) - 1) < 1e-10))
    abort ();
  mix (&most, sizeof most);
  return finish ();
}

/* { dg-final { scan-dump-times {reduction in S} 2 } { target gcc12 } } */
/* { dg-final { device-ran loose } } */
/* { dg-final { device-ran norm } { target gcc12 } } */
/* { dg-final { same-output-as-plain } } */
