/* A subscript that the nest computes from its own results has no known
   range.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

void
chase (int n, long *next, double *x)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[subscript\]} } */
    for (int j = 0; j < n; j++)
      {
        next[j] = next[j] * 3 + i;
        x[next[j]] += 1;
      }
}

/* { dg-final { same-assembly-as-plain } } */
