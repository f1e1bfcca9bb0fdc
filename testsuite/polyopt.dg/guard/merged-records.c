/* GCC makes one function of two whose records differ in size.  A store clears
   the flag that would have the second nest read beyond the smaller one.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

enum
{
  N = 30
};

struct __attribute__ ((may_alias)) large
{
  int flag, first, unused[4], last;
};

struct __attribute__ ((may_alias)) small
{
  int flag, first;
};

#define NESTS(type, extra)                                                    \
  const struct type *p = record;                                              \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < n; j++)                                               \
      y[j * n + i] = i - p->first;                                            \
  int flag = p->flag;                                                         \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < n; j++)                                               \
  y[j * n + i] += flag ? ((const int *)record)[6] : extra

static __attribute__ ((noinline)) void
by_large (const void *record, int *y, int n)
{
  NESTS (large, 1); /* { dg-line merged } */
}

static __attribute__ ((noinline)) void
by_small (const void *record, int *y, int n)
{
  NESTS (small, 1);
}

/* These are inlined once they have been merged.  */
static inline void
in_large (const void *record, int *y, int n)
{
  NESTS (large, 2); /* { dg-line inlined } */
}

static inline void
in_small (const void *record, int *y, int n)
{
  NESTS (small, 2);
}

OPAQUE void
around_large (const void *record, int *y, int n)
{
  in_large (record, y, n);
}

OPAQUE void
around_small (const void *record, int *y, int n)
{
  in_small (record, y, n);
}

/* With one caller, each would be inlined too soon.  */
void (*others[]) (const void *, int *, int) = { in_large, in_small };

/* Return a record that makes up the last two elements of Y.  */
HARNESS void *
small_in (int *y)
{
  y[N * N - 2] = 1;
  y[N * N - 1] = N - 2;
  return y + N * N - 2;
}

struct large whole = { 1, 2, { 0 }, 3 }, *volatile large = &whole;
volatile int size = N;

int
main (void)
{
  int *y = before_gap (N * N * sizeof *y);
  by_large (large, y, size);
  around_large (large, y, size);
  mix (y, N * N * sizeof *y);
  by_small (small_in (y), y, size);
  mix (y, N * N * sizeof *y);
  around_small (small_in (y), y, size);
  mix (y, N * N * sizeof *y);
  return finish ();
}

/* { dg-final { kernel-ran merged } } */
/* { dg-final { kernel-ran inlined } } */
/* { dg-final { same-output-as-plain } } */
