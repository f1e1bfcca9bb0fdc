/* As merged-records.c, with the merged code inlined into a SIMD clone.  */

/* { dg-do run { target { sse2 && lp64 } } } */
/* { dg-additional-options "-fopenmp-simd -fplugin-arg-polyopt-force" } */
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

#define NESTS(type)                                                           \
  const struct type *p = record;                                              \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < n; j++)                                               \
      y[j * n + i] = i - p->first;                                            \
  int flag = p->flag;                                                         \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < n; j++)                                               \
  y[j * n + i] += flag ? ((const int *)record)[6] : 2

static inline void
in_large (const void *record, int *y, int n)
{
  NESTS (large);
}

static inline void
in_small (const void *record, int *y, int n)
{
  NESTS (small);
}

/* With one caller, each would be inlined too soon.  */
void (*others[]) (const void *, int *, int) = { in_large, in_small };

#pragma omp declare simd uniform(record, y, n) notinbranch simdlen(2)
void
around (const void *record, int *y, int n, int is_wanted)
{
  if (is_wanted)
    in_small (record, y, n);
}

typedef int lanes __attribute__ ((vector_size (8)));
void in_lanes (const void *, int *, int, lanes) __asm__ ("_ZGVbN2uuuv_around");

struct small apart = { 0, 2 };
volatile int size = N;

int
main (void)
{
  int *y = before_gap (N * N * sizeof *y);
  in_lanes (&apart, y, size, (lanes){ 1 });
  mix (y, N * N * sizeof *y);

  /* The first nest clears the flag of a record that ends before the gap.  */
  y[N * N - 2] = 1;
  y[N * N - 1] = N - 2;
  in_lanes (y + N * N - 2, y, size, (lanes){ 1 });
  mix (y, N * N * sizeof *y);
  return finish ();
}

/* Which of the two keeps its lines depends on the version of GCC.  */
/* { dg-final { kernel-ran merged-records-simd.c:(35|41) } } */
/* { dg-final { same-output-as-plain } } */
