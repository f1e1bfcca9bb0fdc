/* A nest that is too large is told the limit.  */

/* { dg-do compile } */

#define TWICE(code) code code

double a[999][999];

void
many (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {more than 48 statements[^\n]*\[too-large\]} } */
    {
      TWICE (TWICE (TWICE (TWICE (TWICE (TWICE (
          for (int k = 0; k < n; k++) a[k][i] += i;))))))
    }
}
