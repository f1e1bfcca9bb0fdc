/* A closed form must not divide where the loop would not have.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[99];

OPAQUE int
spread (int n, int total)
{
  int at = 0;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      a[i] = at;
      at += total / n;
    }
  return at;
}

OPAQUE int
clear (int n, int total)
{
  int i;
  for (i = 0; i < n && i < total / n; i++)
    a[i] = 0;
  return i;
}

int
main (void)
{
  note (spread (9, 100));
  note (spread (0, 100));
  note (clear (0, 100));
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
