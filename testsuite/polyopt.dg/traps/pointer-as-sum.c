/* A pointer that is added to as an integer has no partial results.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel" } */
#include "harness.h"

char text[1000], *p[8];
int a[999];

OPAQUE void
advance (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    p[a[i] & 7] = (char *)((uintptr_t)p[a[i] & 7] + (a[i] & 1));
}

int
main (void)
{
  fill_int (a, sizeof a);
  for (int i = 0; i < 8; i++)
    p[i] = text;
  advance (999);
  for (int i = 0; i < 8; i++)
    note (p[i] - text);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
