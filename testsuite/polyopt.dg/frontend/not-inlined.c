/* A routine stays out of line in a function that is skipped, and if its frame
   is large, which a recursion would multiply.  */
/* { dg-additional-options "-fplugin-arg-polyopt-skip=skipped" } */
#include "large-routine.h"

void
rotate (double u, double v, double *x, double *y)
{
  STEPS;
  *x = u, *y = v;
}

static void
sweep (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++)
    rotate (x[i], y[i], &x[i], &y[i]);
}

void
skipped (int n, double *x, double *y)
{
  sweep (n, x, y);
  sweep (n, y, x);
}

void
with_buffer (int k, double u, double v, double *x, double *y)
{
  double buffer[30000];
  __builtin_memset (buffer, 0, (k + 1) * sizeof *buffer);
  buffer[k / 2] = u;
  STEPS;
  *x = u + buffer[k], *y = v;
}

void
descend (int depth, int n, double *x, double *y)
{
  if (depth > 0)
    descend (depth - 1, n, x, y);
  for (int i = 0; i < n; i++)
    with_buffer (depth, x[i], y[i], &x[i], &y[i]);
}

/* Each of these frames is small, but not for so deep a recursion.  */
void
with_bins (int k, double u, double v, double *x, double *y)
{
  double bins[400] = { 0 };
  bins[k] = u;
  STEPS;
  *x = u + bins[7], *y = v;
}

void
walk (int depth, int n, double *x, double *y)
{
  for (int i = 0; i < n; i++)
    with_bins (depth & 63, x[i], y[i], &x[i], &y[i]);
  if (depth > 0)
    walk (depth - 1, n, x, y);
  x[0] += y[0];
}

/* This recursion goes through a library, and only spills would add to it.  */
void qsort (void *, __SIZE_TYPE__, __SIZE_TYPE__, int (*) (const void *, const void *));
__attribute__ ((noinline)) void visit (int n, double *x, double *y);

static int
compare (const void *x, const void *y)
{
  visit (1, (double *)x, (double *)y);
  return 0;
}

void
visit (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++)
    rotate (x[i], y[i], &x[i], &y[i]);
  qsort (x, n, sizeof *x, compare);
}

/* These may be recursive, through a pointer and through a weak function.  */
void
then_indirect (int n, double *x, double *y, void (*next) (void))
{
  for (int i = 0; i < n; i++)
    rotate (x[i], y[i], &x[i], &y[i]);
  next ();
  x[0] += 1;
}

__attribute__ ((weak)) void
hook (void)
{
}

void
then_hook (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++)
    rotate (x[i], y[i], &x[i], &y[i]);
  hook ();
  x[0] += 1;
}

/* A stream may have functions of the program's behind it.  */
int puts (const char *);

void
then_library (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++)
    rotate (x[i], y[i], &x[i], &y[i]);
  puts ("done");
  x[0] += 1;
}

/* { dg-final { same-assembly-as-plain } } */
