/* One end of each row is loaded always, and the other only in a loop that may
   not run.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct row
{
  unsigned *begin, *end;
} rows[40];
unsigned data[40][40], sums[40][40], last[40];

OPAQUE void
survey (int n, int m)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      unsigned *end = rows[i].end;
      for (int j = 0; j < m; j++)
        for (unsigned *p = rows[i].begin; p != end; p++)
          sums[j][i] += *p;
      last[i] += end[-1];
    }
}

int
main (void)
{
  fill (data, sizeof data);
  for (int is_jagged = 0; is_jagged < 2; is_jagged++)
    {
      for (volatile int i = 0; i < 40; i++)
        rows[i] = (struct row){ data[i], data[i] + 9 + is_jagged * (i % 3) };
      survey (37, 0);
      survey (37, 5);
    }
  mix (sums, sizeof sums);
  mix (last, sizeof last);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
