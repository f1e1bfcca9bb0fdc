/* What a loop loads last may shape all of its body.  The guard must test its
   assumptions with the loaded values.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[256], last;
char stop;

OPAQUE void
until_told (void)
{
  for (int i = 0; last = i, i < 20; i++) /* { dg-line told } */
    {
      a[i] += 3;
      if (stop)
        break;
    }
}

OPAQUE void
step_through (int n, const unsigned char *step)
{
  unsigned char at = 0;
  for (int i = 0; i < n; i++) /* { dg-line step } */
    {
      a[at] += i;
      at += *step;
    }
}

int
main (void)
{
  static unsigned char step = 7;
  until_told ();
  stop = 1;
  until_told ();
  note (last);
  step_through (10, &step);
  step_through (100, &step);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran told } } */
/* { dg-final { kernel-ran step } } */
/* { dg-final { original-ran step "an index may wrap" } } */
/* { dg-final { same-output-as-plain } } */
