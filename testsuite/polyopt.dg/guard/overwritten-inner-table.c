/* As overwritten-plane.c, but the table that is overwritten is itself a
   row.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

char bytes[16], rows[3][8];
char *first[2] = { NULL, rows[0] }, *second[2] = { rows[1], rows[2] };
char **planes[2] = { first, NULL };

OPAQUE void
copy (int n, int m, char ***const *t, const char *s)
{
  for (int l = 0; l < n - 1; l++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < m; k++)
          t[l][i][j][k] = s[k * 2 + j];
}

int
main (void)
{
  char **plane = second;
  first[0] = (char *)&planes[1];
  for (volatile size_t k = 0; k < sizeof plane; k++)
    bytes[2 * k] = ((char *)&plane)[k];
  char ***cube = planes;
  copy (2, sizeof plane, &cube, bytes);
  note (memcmp (rows[1], &plane, sizeof plane));
  return finish ();
}

/* { dg-missed {\[subscript\]} "" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */
