/* The source does not enter these loops, although it would if their counters
   were signed.  So the guard must not follow the pointer.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[200][200];

OPAQUE void
upward (size_t first, size_t n, const float *p)
{
  for (size_t i = first; i < n; i++) /* { dg-line up } */
    for (int j = 0; j < 200; j++)
      a[j][i] += *p;
}

OPAQUE void
downward (size_t last, size_t n, const float *p)
{
  for (size_t i = last; i < n; i--) /* { dg-line down } */
    for (int j = 0; j < 200; j++)
      a[j][i] += *p;
}

OPAQUE void
narrow (unsigned last, const unsigned short *n, const float *p)
{
  for (unsigned i = last; i < *n; i--) /* { dg-line narrow } */
    for (int j = 0; j < 200; j++)
      a[j][i] += *p;
}

int
main (void)
{
  float term = 3;
  unsigned short n = 50;
  upward (-1, n, NULL);
  downward (100, n, NULL);
  narrow (100, &n, NULL);
  upward (1, n, &term);
  downward (40, n, &term);
  narrow (40, &n, &term);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { original-ran up "may not run to its end" } } */
/* { dg-final { original-ran down "may not run to its end" } } */
/* { dg-final { original-ran narrow "may not run to its end" } } */
/* { dg-final { kernel-ran up } } */
/* { dg-final { kernel-ran down } } */
/* { dg-final { kernel-ran narrow } } */
/* { dg-final { same-output-as-plain } } */
