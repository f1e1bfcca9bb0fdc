/* Loops that GCC already does well.  */

/* { dg-do compile } */
/* { dg-additional-options "-O3 -g" } */

void
single (int n, double *x)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    x[i] *= 3;
}

void
in_order (int n, double (*x)[40])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    for (int j = 0; j < n; j++)
      x[i][j] *= 3;
}

/* { dg-final { same-assembly-as-plain } } */
