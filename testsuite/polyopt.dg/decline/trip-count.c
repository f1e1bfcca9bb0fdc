/* Loops whose ends depend on data or are not affine.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

double a[40][40];

void
search (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[trip-count\]} } */
    for (int j = 0; a[j][i] > 0; j++)
      a[j][i] = 1;
}

void
doubling (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[trip-count\]} } */
    for (int j = 1; j < n; j *= 2)
      a[j][i] = 1;
}

/* { dg-final { same-assembly-as-plain } } */
