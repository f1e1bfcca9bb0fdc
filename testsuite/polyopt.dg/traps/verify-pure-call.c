/* `verify' of a scattered store to an array that a pure function may read.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-verify" } */
#include "harness.h"

double table[256], a[99][99], b[99][99];
unsigned char slot[99];

__attribute__ ((pure, noinline)) double
peek (int k)
{
  return table[k];
}

OPAQUE void
scatter_and_add (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    table[slot[i]] = a[i][0];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      b[j][i] = a[j][i] + peek (j);
}

int
main (void)
{
  fill_double (a, sizeof a);
  scatter_and_add (99);
  puts ("done");
}

/* { dg-output {^done\n(polyopt: [^\n]*: ran [^\n]*\n)*$} } */
/* { dg-final { kernel-ran nest } } */
