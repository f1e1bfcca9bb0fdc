/* A kernel makes the code larger.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -Os" } */

void
scale (int n, int (*a)[40])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[cold\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
}

/* { dg-final { same-assembly-as-plain } } */
