/* A pointer that starts in a row goes on in another array.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

char r[64], *rows[] = { r };

OPAQUE void
relocate (char **rows, char *buffer, int n, int m)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[subscript\]} } */
    {
      char *row = rows[i], *p = row;
      for (int k = 0; k < m; k++)
        {
          *p += 1;
          p = buffer + (p - row);
        }
    }
}

int
main (void)
{
  relocate (rows, r + 2, 1, 8);
  mix (r, sizeof r);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */
