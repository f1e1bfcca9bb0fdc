/* Each task sums into a copy of the array.  An element that the source
   never updates is not stored to.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include <sys/mman.h>
#include <unistd.h>
#include "harness.h"

enum
{
  N = 3000
};

int a[N];

OPAQUE void
convolve (int n, int *out)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      out[i / 2] += a[i];
      out[i / 3] -= a[i] >> 1;
    }
}

OPAQUE void
count (int n, int *totals, long far)
{
  for (int i = 0; i < n; i++) /* { dg-line conditional } */
    {
      totals[0] += a[i];
      if (a[i] > 1000)
        totals[far] += a[i];
    }
}

int out[N];

int
main (void)
{
  long page = sysconf (_SC_PAGESIZE);
  char *memory = mmap (0, 2 * page, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED || mprotect (memory + page, page, PROT_NONE))
    abort ();
  int *last = (int *)(memory + page) - 1;
  fill_int (a, sizeof a);
  fill_int (out, sizeof out);
  convolve (N - 1, out);
  mix (out, sizeof out);
  count (N, last, 5);
  note (*last);
  return finish ();
}

/* { dg-final { scan-dump-times {(?n)threads: .*, reductions} 2 } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { threads-ran conditional } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */
