/* A loop may read and reset the errno that its calls set.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <errno.h>
#include <math.h>

double a[99], b[99];
int error[99];

OPAQUE void
roots (int n)
{
  errno = 0;
  for (int i = 0; i < n; i++)
    {
      b[i] = sqrt (a[i]);
      error[i] = errno;
    }
}

OPAQUE void
logs (int n, int *status)
{
  for (int i = 0; i < n; i++)
    {
      b[i] = log (a[i]);
      error[i] = *status;
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  roots (99);
  mix (error, sizeof error);
  errno = 0;
  logs (99, &errno);
  mix (error, sizeof error);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */
