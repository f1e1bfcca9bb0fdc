/* An exit keeps the source from a null pointer, or from the end of a table.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <setjmp.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

double a[64][64];
jmp_buf back;

OPAQUE void
scale (int n, const int *ok, const double *by)
{
  for (int i = 0; i < n; i++) /* { dg-line scale } */
    for (int j = 0; j < n; j++)
      {
        if (ok[j] < 0)
          longjmp (back, 1);
        a[j][i] += *by;
      }
}

OPAQUE void
add_rows (double **to, double **from, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line rows } */
    {
      if (!to[i])
        longjmp (back, 2);
      if (!from[i])
        longjmp (back, 3);
      for (int j = 0; j < n; j++)
        to[i][j] += from[i][j];
    }
}

OPAQUE void
from_the_end (int **p, int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[early-exit\]} } */
    for (int j = n - 1 - i; j < n; j++)
      {
        if (*p[j] < 0)
          longjmp (back, 4);
        a[j][i] += 1;
      }
}

OPAQUE void
from_the_start (const int *p, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line start } */
    for (int j = 0; j <= i; j++)
      {
        if (p[j] < 0)
          longjmp (back, 5);
        a[j][i] += 1;
      }
}

OPAQUE void
second_iteration (int n, int limit, const long *p)
{
  for (int i = 0; i < n; i++) /* { dg-line second } */
    {
      for (int j = 0; j < i; j++)
        a[j][i] += *p;
      if (i >= limit)
        longjmp (back, 6);
    }
}

OPAQUE void
same_iteration (int n, int limit, const long *p)
{
  for (int i = 0; i < n; i++) /* { dg-line same } */
    for (int j = 0; j < i; j++)
      {
        a[j][i] += *p;
        if (i >= limit)
          longjmp (back, 7);
      }
}

OPAQUE void
raised_by_row (int **rows, const int *stop, int n, int width)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[early-exit\]} } */
    {
      if (stop[i])
        longjmp (back, 8);
      for (int j = 0; j < width; j++)
        rows[i][j] = 1;
    }
}

int
main (void)
{
  static int bad = -1, good[64], *p[64] = { [63] = &bad };
  long page = sysconf (_SC_PAGESIZE);
  char *pages = mmap (0, 2 * page, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect (pages + page, page, PROT_NONE);
  double **to = (double **)(pages + page) - 2, *from[] = { a[2], 0 };
  to[0] = a[0], to[1] = a[1];

  if (!setjmp (back))
    scale (64, &bad, 0);
  if (!setjmp (back))
    add_rows (to, from, 64);
  if (!setjmp (back))
    from_the_end (p, 64);
  if (!setjmp (back))
    second_iteration (64, 0, 0);
  int *stop = memset (to, 0, 2 * sizeof *to);
  if (!setjmp (back))
    raised_by_row ((int *[]){ stop, stop }, stop, 64, 2);
  from_the_start (good, 64);
  same_iteration (64, 64, &page);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { original-ran scale "may not run to its end" } } */
/* { dg-final { original-ran rows "may not run to its end" } } */
/* { dg-final { original-ran second "may not run to its end" } } */
/* { dg-final { kernel-ran start } } */
/* { dg-final { kernel-ran same } } */
/* { dg-final { same-output-as-plain } } */
