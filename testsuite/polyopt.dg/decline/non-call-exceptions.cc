/* A handler could see which elements were written before a fault.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fnon-call-exceptions" } */

void
scale (int n, int (*a)[40])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[non-call-exceptions\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
}

/* { dg-final { same-assembly-as-plain } } */
