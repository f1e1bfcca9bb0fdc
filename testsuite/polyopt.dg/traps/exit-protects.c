/* An exit keeps the source from a null pointer, or from the end of a table.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <setjmp.h>
#include <sys/mman.h>
#include <unistd.h>

double a[64][64];
jmp_buf back;

OPAQUE void
scale (int n, const int *ok, const double *by)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[early-exit\]} } */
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
  for (int i = 0; i < n; i++) /* { dg-missed {\[early-exit\]} } */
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
  from_the_start (good, 64);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran start } } */
/* { dg-final { same-output-as-plain } } */
