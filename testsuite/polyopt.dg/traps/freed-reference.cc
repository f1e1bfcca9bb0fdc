/* A reference need not outlive a call.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct big
{
  double k;
  char filler[1 << 20];
};

double a[64][64];
int use[64];

OPAQUE void
add (big &s, bool drop, int n, const int *use)
{
  if (drop)
    delete &s;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      a[j][i] += use[j] ? s.k : 1.0;
}

int
main ()
{
  add (*new big (), true, 64, use);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
