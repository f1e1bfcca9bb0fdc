/* The bytes stored in the first row empty the second, which fails its
   check.  The table ends there.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

struct row
{
  char *begin, *end;
};

int a[200][200];

OPAQUE void
copy (int n, int m, const struct row *r)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < m; j++)
      {
        if (j >= r[i].end - r[i].begin)
          leave ();
        r[i].begin[j] = a[j][i];
      }
}

int
main (void)
{
  static char line[sizeof (struct row)];
  struct row *r = before_gap (2 * sizeof *r);
  r[0] = (struct row){ (char *)(r + 1), (char *)(r + 2) };
  r[1] = (struct row){ line, line + sizeof line };
  TRY (copy (200, sizeof line, r));
  mix (r + 1, sizeof *r);
  return finish ();
}

/* { dg-final { original-ran nest "overwritten" } } */
/* { dg-final { same-output-as-plain } } */
