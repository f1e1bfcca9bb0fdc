/* At -O3 GCC vectorises the source for an increment of 1, which lanes across
   the rows would not match.  */

/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O3 -march=skylake-avx512 -mprefer-vector-width=512" } */

void
rank_one (int m, int n, int step, const double *x, const double *y, double *a)
{
  for (int i = 0; i < m; i++) /* { dg-missed {no-gain} } */
    for (int j = 0; j < n; j++)
      a[i * n + j] += x[i] * y[j * step];
}
