/* GCC's reassociation would add two vectors whose lanes are summed, though one
   is signed and the other is not.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel" } */
#include "harness.h"

long long a[40][400], x[400], sums[40][5], lows[200];

OPAQUE void
sum (unsigned n, unsigned m, long long (*a)[400], long long *x,
     long long (*sums)[5], long long *lows)
{
  typedef unsigned long long word;
  for (unsigned i = 0; i < n; i++) /* { dg-line nest } */
    for (unsigned j = i + 1 < m ? i + 1 : m; j-- > 0;)
      {
        sums[i][0] = (word)sums[i][0] + (word)((signed char)x[j * 2] & ~x[j * 2]);
        sums[i][0] = (word)sums[i][0]
                     + (word)(x[j * 2] & 64 ? (long long)((word)a[i][j * 2] * x[j * 2]) : 7);
        lows[j] = lows[j] < a[i][j * 2] ? lows[j] : a[i][j * 2];
      }
}

int
main (void)
{
  fill (a, sizeof a);
  fill (x, sizeof x);
  sum (40, 33, a, x, sums, lows);
  mix (sums, sizeof sums);
  mix (lows, sizeof lows);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */
