/* An overflow must trap at the same point.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -ftrapv" } */

int a[40][40];

void
scale (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[trapv\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
}

/* { dg-final { same-assembly-as-plain } } */
