/* A pointer that may wrap can become null, or negative as an integer.  */
/* { dg-do run { target lp64 } } */
/* { dg-additional-options "-fwrapv-pointer -fplugin-arg-polyopt-force" } */
#include <limits.h>
#include "harness.h"

long a[3][64][64];

OPAQUE void
is_null (char *p, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line is_null } */
    for (int j = 0; j < n; j++)
      a[0][j][i] = p + j + 1 == 0;
}

OPAQUE void
is_less (char *p, long length, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line is_less } */
    for (int j = 0; j < n; j++)
      a[1][j][i] = (long)(p + length + j) < (long)p;
}

OPAQUE void
greater (char *p, int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[2][j][i] = (long)(p + j) > (long)p ? (long)(p + j) : (long)p;
}

int
main (void)
{
  is_null ((char *)-9, 64);
  is_less ((char *)4096, LONG_MAX - 4100, 64);
  greater ((char *)(LONG_MAX - 9), 64);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran is_null } } */
/* { dg-final { kernel-ran is_less } } */
/* { dg-final { same-output-as-plain } } */
