/* A pure function may read thread-local data, so its calls stay on the
   thread of the caller.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

__thread int bias;
int a[200][200];

__attribute__ ((noipa, pure)) int
biased (int x)
{
  return x + bias;
}

OPAQUE long
sum (int n)
{
  long s = 0;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      s += biased (a[i][j]);
  return s;
}

int
main (void)
{
  fill_int (a, sizeof a);
  bias = 11;
  note (sum (200));
  return finish ();
}

/* { dg-final { scan-dump-not {threads: } } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
