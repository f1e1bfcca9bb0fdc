/* A sanitizer should see the accesses as they were written.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fsanitize=address" } */

void
scale (int n, int (*a)[40])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[sanitizer\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
}

/* { dg-final { same-assembly-as-plain } } */
