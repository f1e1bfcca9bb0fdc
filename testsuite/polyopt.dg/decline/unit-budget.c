/* Once the translation unit's budget is spent, later nests are left alone.  */

/* { dg-do compile } */
/* { dg-additional-options "-fno-ipa-icf -fplugin-arg-polyopt-max-unit-operations=1000" } */

void
first (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "register tiles" } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

void
second (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[unit-budget\]} } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}
