/* The check fails whenever the nest runs, so a kernel would never be used.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

double a[40][40];

void
scale (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[never-valid\]} } */
    {
      a[i][0] *= 3;
      if (i == n - 1)
        __builtin_abort ();
    }
}

/* { dg-final { same-assembly-as-plain } } */
