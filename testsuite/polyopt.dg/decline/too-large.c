/* A nest of more statements than the model allows.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

#define FOUR(k)                                                               \
  x[k][j] += i, x[k + 1][j] += i, x[k + 2][j] += i, x[k + 3][j] += i
#define SIXTEEN(k) FOUR (k), FOUR (k + 4), FOUR (k + 8), FOUR (k + 12)

void
add (int n, double (*x)[40])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[too-large\]} } */
    for (int j = 0; j < n; j++)
      SIXTEEN (0), SIXTEEN (16), SIXTEEN (32), SIXTEEN (48);
}

/* { dg-final { same-assembly-as-plain } } */
