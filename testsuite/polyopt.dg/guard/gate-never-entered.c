/* The bounds of the outer loops wrap, so the source does not enter them, and
   the gate must not follow the pointer.  A trace would remove the gate.  */

/* { dg-do run } */
#include "harness.h"
#include <limits.h>

double a[70][70], b[70][70];

OPAQUE void
from_unsigned (unsigned first, const int *n)
{
  for (unsigned i = first; i < first + 64; i++) /* { dg-line unsigned } */
    for (int j = 0; j < *n; j++)
      a[j][i - first] += b[j][i - first];
}

OPAQUE void
from_signed (int first, const int *n)
{
  int end = first + 64u;
  for (int i = first; i < end; i++) /* { dg-line signed } */
    for (int j = 0; j < *n; j++)
      a[j][i - first] += b[j][i - first];
}

int
main (void)
{
  int n = 70;
  fill_double (b[0], sizeof b);
  from_unsigned (UINT_MAX - 3, NULL);
  from_signed (INT_MAX - 3, NULL);
  from_unsigned (3, &n);
  from_signed (-3, &n);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "interchange" "" { target *-*-* } unsigned } */
/* { dg-optimized "interchange" "" { target *-*-* } signed } */
/* { dg-final { same-output-as-plain } } */
