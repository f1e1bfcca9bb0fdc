/* Running out of isl operations declines the region, even under force.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-max-operations=100" } */

void
multiply (int n, double *z, const double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-missed {max-operations from 100 \[budget\]} } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        z[i * n + j] += x[i * n + k] * y[k * n + j];
}

/* { dg-final { same-assembly-as-plain } } */
