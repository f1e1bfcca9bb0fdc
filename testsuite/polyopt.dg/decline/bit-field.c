/* A bit-field is not addressable.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

struct
{
  unsigned low : 3, high : 7;
} fields[40][40];

void
set (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[layout\]} } */
    for (int j = 0; j < n; j++)
      fields[j][i].high = j;
}

/* { dg-final { same-assembly-as-plain } } */
