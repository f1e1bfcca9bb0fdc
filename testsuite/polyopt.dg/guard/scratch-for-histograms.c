/* The copies of all the histograms share 32 MiB.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "hazards.h"

unsigned h0[65536], h1[65536], h2[65536], h3[65536], h4[65536], h5[65536],
    x[16000];

OPAQUE void
count (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      {
        unsigned u = x[i], v = x[j];
        h0[(u ^ v) & 65535]++;
        h1[(u + v) & 65535]++;
        h2[(u - v) & 65535]++;
        h3[(u * v) & 65535]++;
        h4[(u + 2 * v) & 65535]++;
        h5[(u + 3 * v) & 65535]++;
      }
}

int
main (void)
{
  fill (x, sizeof x);
  count (16000);
  mix (h3, sizeof h3);
  note_peak ();
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
