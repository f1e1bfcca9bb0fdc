/* At -O1, GCC learns the exponent from the test only after the plugin has run,
   and then multiplies the power out.  */

/* { dg-do compile } */
/* { dg-options "-O1 -fplugin-arg-polyopt-force" } */

double x[99][99];
int m[99][99];

void
raise_some (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {exponent of a power} } */
    for (int j = 0; j < n; j++)
      {
        int k = m[j][i];
        if (k == j)
          x[j][i] = __builtin_powi (x[j][i], k - j + 5);
      }
}
