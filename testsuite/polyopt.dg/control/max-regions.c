/* Only the first regions are transformed.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-max-regions=1" } */

double a[999][999], b[999][999];
void between (void);

void
twice (int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "optimised" } */
    for (int j = 0; j < n; j++)
      b[j][i] = a[i][j];
  between ();
  for (int i = 0; i < n; i++) /* { dg-missed {\[region-limit\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] = b[i][j];
}
