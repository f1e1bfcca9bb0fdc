/* Branches that store to one place in every arm become one statement, however
   deep they are nested.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[99], b[99];

#define EITHER(bit, first, second) \
  if (x & (bit)) { first } else { second }
#define TWO(k) EITHER (1, b[i] = x * (k);, b[i] = x / ((k) + 2);)
#define FOUR(k) EITHER (2, TWO (k), TWO ((k) + 4))
#define EIGHT(k) EITHER (4, FOUR (k), FOUR ((k) + 8))

OPAQUE void
choose (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      int x = a[i] >> 12;
      EITHER (8, EIGHT (3), EIGHT (19))
    }
}

int
main (void)
{
  fill (a, sizeof a);
  choose (99);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { scan-dump-times {write: [^\n]* -> b_} 1 } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
