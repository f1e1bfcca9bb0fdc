/* The attribute limits the threads of one function.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-threads=1 -fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <polyopt.h>

double a[99][99];

POLYOPT_THREADS (2) OPAQUE void
shared (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line shared } */
    for (int j = 0; j < n; j++)
      a[i][j] *= 3;
}

OPAQUE void
alone (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line alone } */
    for (int j = 0; j < n; j++)
      a[i][j] += 3;
}

int
main (void)
{
  fill_double (a, sizeof a);
  shared (99), alone (99);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { scan-dump {(threads_\d+) = min\(\1, 2\)} } } */
/* { dg-final { threads-ran shared } } */
/* { dg-final { kernel-ran alone } } */
/* { dg-final { same-output-as-plain } } */
