/* An array has a row for each iteration that a solver may run, but only room
   for the few that it does.  Finding that out takes little time and memory. */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <sys/resource.h>

#include "harness.h"

#define N 100

unsigned x[N * N];

OPAQUE void
record (long n, long width, int most, unsigned *restrict x,
        unsigned char (*restrict history)[N][width])
{
  for (int k = 0; k < most; k++) /* { dg-line record } */
    {
      unsigned bits = 0;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < width - 1; j++)
          history[k][i][j] = x[i * N + j] /= 16, bits |= x[i * N + j];
      if (!bits)
        break;
    }
}

static struct rusage
usage (void)
{
  struct rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  return usage;
}

HARNESS void
run (int most)
{
  unsigned char history[10][N][3] = { 0 };
  fill (x, sizeof x);
  record (N - 1, 3, most, x, history);
  mix (history, sizeof history);
}

int
main (void)
{
  run (10);
  struct rusage before = usage ();
  run (300000);
  note (usage ().ru_maxrss - before.ru_maxrss > 200000);
  run (1000000000);
  note (usage ().ru_utime.tv_sec - before.ru_utime.tv_sec > 5);
  return finish ();
}

/* { dg-final { device-ran record } } */
/* { dg-final { device-refused record "may be shorter" } } */
/* { dg-final { same-output-as-plain } } */
