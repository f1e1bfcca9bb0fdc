/* A cycle with two entries is no loop.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

int a[40][40];

void
tangle (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[control-flow\]} } */
    {
      int j = 0;
      if (a[0][i])
        goto middle;
    top:
      a[j][i] += 1;
    middle:
      a[j][i] *= 3;
      if (++j < n)
        goto top;
    }
}

/* { dg-final { same-assembly-as-plain } } */
