/* The number of elements in jagged rows indexes a table, which ends long
   before the index that equal rows would give.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

struct row
{
  const float *begin, *end;
} rows[300];
float line[300], out[300][300];

OPAQUE void
scale (int n, const struct row *r, const float *weight)
{
  for (int t = 0; t < 2; t++) /* { dg-line nest } */
    {
      long count = 0;
      for (int i = 0; i < n; i++)
        for (const float *q = r[i].begin; q < r[i].end; q++)
          {
            out[q - r[i].begin][i] += *q;
            count++;
          }
      for (int i = 0; i < n; i++)
        out[0][i] *= weight[count];
    }
}

int
main (void)
{
  float *weight = before_gap (600 * sizeof *weight);
  fill_float (weight, 600 * sizeof *weight);
  fill_float (line, sizeof line);
  for (volatile int i = 0; i < 300; i++)
    rows[i] = (struct row){ line, line + (i ? 1 : 5) };
  scale (300, rows, weight);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { original-ran nest "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */
