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

/* The two loads must not cancel, although no store lies between them.  */
OPAQUE void
compared (int n, const int *status)
{
  for (int i = 0; i < n; i++) /* { dg-line compared } */
    for (int j = 0; j < n; j++)
      if (a[j * n + i] != 0)
        {
          int before = *status;
          double root = sqrt (a[j * n + i]);
          error[j * n + i] = *status - before;
          b[j * n + i] = root;
        }
}

__attribute__ ((pure, noinline)) int
has_failed (int code)
{
  return errno == code;
}

OPAQUE void
asked (int n, int code)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        int before = has_failed (code);
        double root = sqrt (a[j * n + i]);
        error[j * n + i] = before + 2 * (root > 1);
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
  errno = 0;
  compared (9, &errno);
  mix (error, sizeof error);
  errno = 0;
  asked (9, EDOM);
  mix (error, sizeof error);
  return finish ();
}

/* { dg-final { original-ran compared "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */
