/* The record of `verify' escapes to the kernel, so a recursive function gets
   none.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-verify" } */

double a[200][200];

void
descend (long k, int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {a sibling call} } */
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
  if (k > 0)
    descend (k - 1, n), descend (k - 2, n);
}
