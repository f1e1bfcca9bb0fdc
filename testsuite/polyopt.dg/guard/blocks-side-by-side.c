/* Blocks of one matrix pass the test for overlap if they share no column.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define SHIFT                                                                 \
  (int n, double *to, long to_pitch, const double *from, long from_pitch)     \
  {                                                                           \
    for (int j = 0; j < n; j++)                                               \
      for (int i = 0; i < n; i++)                                             \
        to[i * to_pitch + j] += from[i * from_pitch + j];                     \
  }

OPAQUE void apart SHIFT        /* { dg-line apart } */
OPAQUE void meeting SHIFT      /* { dg-line meeting } */

double a[40][20];

int
main (void)
{
  fill_double (a, sizeof a);
  apart (10, &a[1][0], 20, &a[0][10], 20);
  apart (10, &a[0][10], 20, &a[3][0], 20);
  apart (7, &a[9][12], -20, &a[2][1], 20);

  meeting (10, &a[1][1], 20, &a[0][10], 20);
  meeting (10, &a[0][9], 20, &a[3][0], 20);
  meeting (10, &a[1][0], 20, &a[0][11], 20); /* Its rows wrap around.  */
  meeting (10, &a[1][0], 20, &a[0][10], 21);
  meeting (10, &a[0][0], 20, &a[1][0], 0);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran apart } } */
/* { dg-final { original-ran meeting "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */
