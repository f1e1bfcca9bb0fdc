/* P is followed only if the last row is as long as the first, which the
   model takes for granted.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

struct row
{
  char *begin, *end;
} rows[100];

int a[200][200];

double sums[100];
char line[200];

OPAQUE void
add_up (int n, const struct row *r, const float *p)
{
  for (int t = 0; t < n; t++) /* { dg-line nest } */
    {
      long first = r[0].end - r[0].begin, last;
      int i = 0;
      do
        {
          double sum = 0;
          char *q = r[i].begin;
          last = r[i].end - q;
          for (long j = 0; j < last; j++)
            sum += q[j];
          sums[i] += sum;
        }
      while (++i < n);
      if (last == first)
        for (int j = 0; j < n; j++)
          a[j][t] = *p;
    }
}

int
main (void)
{
  fill (line, sizeof line);
  for (volatile int i = 0; i < 100; i++)
    rows[i] = (struct row){ line, line + 100 + i };
  add_up (100, rows, NULL);
  mix (sums, sizeof sums);
  return finish ();
}

/* { dg-final { original-ran nest "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */
