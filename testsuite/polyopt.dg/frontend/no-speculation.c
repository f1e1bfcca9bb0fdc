/* A store, a load or a division that the source skips is not performed.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <sys/mman.h>
#include "harness.h"

int a[40][40], b[40][40];

OPAQUE void
store (int n, int (*x)[40])
{
  for (int i = 0; i < n; i++) /* { dg-line store } */
    for (int j = 0; j < n; j++)
      if (a[j][i] > 1000)
        x[j][i] = 1;
}

OPAQUE void
load (int n, int (*x)[40])
{
  for (int i = 0; i < n; i++) /* { dg-line load } */
    for (int j = 0; j < n; j++)
      b[j][i] += a[j][i] > 1000 ? x[j][i] : 1;
}

OPAQUE void
divide (int n, int zero)
{
  for (int i = 0; i < n; i++) /* { dg-line divide } */
    for (int j = 0; j < n; j++)
      {
        if (a[j][i] % 2)
          b[j][i] /= a[j][i] % 2;
        if (a[j][i] > 1000)
          b[j][i] += n / zero;
      }
}

int
main (void)
{
  fill_int (a, sizeof a);
  fill_int (b, sizeof b);
  void *forbidden
      = mmap (0, sizeof a, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (forbidden == MAP_FAILED)
    abort ();
  store (37, forbidden);
  load (37, forbidden);
  divide (37, 0);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } store } */
/* { dg-optimized "optimised" "" { target *-*-* } load } */
/* { dg-optimized "optimised" "" { target *-*-* } divide } */
/* { dg-final { kernel-ran store } } */
/* { dg-final { kernel-ran load } } */
/* { dg-final { kernel-ran divide } } */
/* { dg-final { same-output-as-plain } } */
