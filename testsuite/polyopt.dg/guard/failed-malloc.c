/* If there is no memory for the packed operands, the original runs and
   errno is as it was.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -Wl,--wrap=malloc" } */
#include <errno.h>
#include "harness.h"

double a[200][200], b[200][200], c[200][200];

volatile int is_exhausted;

void *__real_malloc (size_t);

void *
__wrap_malloc (size_t bytes)
{
  if (!is_exhausted)
    return __real_malloc (bytes);
  errno = ENOMEM;
  return NULL;
}

OPAQUE void
multiply (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line multiply } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[j][k];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  multiply (199);
  errno = 0;
  is_exhausted = 1;
  multiply (199);
  is_exhausted = 0;
  note (errno);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { original-ran multiply "out of memory" } } */
/* { dg-final { same-output-as-plain } } */
