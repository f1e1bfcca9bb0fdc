/* The source says that this function hardly ever runs.  */

/* { dg-do compile } */

__attribute__ ((cold)) void
product (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[cold\]} } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* { dg-final { same-assembly-as-plain } } */
