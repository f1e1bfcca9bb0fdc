/* A histogram that may span gigabytes is not copied.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel" } */
#include "harness.h"
#include <stdlib.h>
#include <sys/resource.h>

int h[256];

OPAQUE void
count (int n, const unsigned *x, unsigned cap)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    h[x[i] < cap ? x[i] : cap]++;
}

int
main (void)
{
  unsigned *data = calloc (1 << 20, sizeof *data);
  struct rusage before, after;
  getrusage (RUSAGE_SELF, &before);
  count (1 << 20, data, 1 << 26);
  getrusage (RUSAGE_SELF, &after);
  note (after.ru_maxrss - before.ru_maxrss < 128 * 1024);
  mix (h, sizeof h);
  return finish ();
}

/* { dg-final { threads-ran nest } { target native } } */
/* { dg-final { same-output-as-plain } } */
