/* A check on a value that the nest computes cannot be made in advance.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

double a[40][40];

void
scale (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[early-exit\]} } */
    for (int j = 0; j < n; j++)
      {
        a[j][i] *= 3;
        if (a[j][i] > 100)
          __builtin_abort ();
      }
}

/* { dg-final { same-assembly-as-plain } } */
