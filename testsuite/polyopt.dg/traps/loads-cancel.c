/* Two loads of one element differ if a store between them overlaps it.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[64 * 64], b[64 * 64], c[64 * 64];

OPAQUE int
count_changes (int n, const int *from, int *to)
{
  int changes = 0;
  for (int i = 0; i < n; i++) /* { dg-line count } */
    for (int j = 0; j < n; j++)
      {
        int old = from[j * n + i];
        to[j * n + i] = j;
        changes += from[j * n + i] != old;
      }
  return changes;
}

/* The subscripts are the same only in the interior.  */
OPAQUE void
clamped (const int *from, int *to, int *differences)
{
  for (int i = 0; i < 64; i++)
    for (int j = 0; j < 64; j++)
      {
        int old = from[i * 64 + (j < 60 ? j : 60)];
        to[i * 64 + j] = i + j;
        differences[i * 64 + j] = from[i * 64 + j] - old;
      }
}

OPAQUE void
in_subscript (const int *from, int *to, int *counts)
{
  for (int i = 0; i < 64; i++)
    for (int j = 0; j < 64; j++)
      {
        int old = from[j * 64 + i];
        to[j * 64 + i] = i;
        counts[(from[j * 64 + i] - old) & 63]++;
      }
}

int
main (void)
{
  note (count_changes (64, a, b));
  note (count_changes (64, a, a));
  clamped (a, a, c);
  mix (c, sizeof c);
  in_subscript (a, a, c);
  in_subscript (a, b, c);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran count } } */
/* { dg-final { original-ran count "overlap" } } */
/* { dg-final { same-output-as-plain } } */
