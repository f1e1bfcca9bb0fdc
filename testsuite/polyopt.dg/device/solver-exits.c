/* A solver stops where the source does, and leaves what that would.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <math.h>
#include <sys/mman.h>

#include "harness.h"

#define N 300

struct problem
{
  int n;
  double *x;
};

double x[N], y[N], history[64];

double
halve (int n, double *x)
{
  double most = 0;
  for (int i = 0; i < n; i++)
    most = fmax (most, fabs (x[i] /= 2));
  return most;
}

/* Each exit has results of its own.  */
OPAQUE double
exits (int n, double *x, double *y, double low, int most, int *count)
{
  double before = -1;
  for (int k = 0; k != most; k++) /* { dg-line exits } */
    {
      double size = history[k] = halve (n, x);
      if (size < low)
        return *count = k, before;
      if (k % 3 == 1)
        continue;
      before = halve (n, y);
      if (before < low)
        return size + k;
    }
  return -before;
}

/* The source may stop before it reads P, or what that points to.  */
OPAQUE int
unread (const struct problem *p, double size)
{
  int count = 0;
  while (size > 1) /* { dg-line unread } */
    size = halve (p->n, p->x), count++;
  return count;
}

/* The loop overwrites its own size.  */
OPAQUE void
shrinking (int *n, int *x, int sum)
{
  while (sum > 0) /* { dg-line shrinking } */
    {
      sum = 0;
      for (int i = 0, end = *n; i < end; i++)
        sum += x[i] /= 2;
    }
}

int
main (void)
{
  int count = 0, numbers[N];
  for (int k = 0; k < 12; k++)
    {
      fill_double (x, sizeof x);
      fill_double (y, sizeof y);
      y[0] = k % 2 ? 1e7 : 0;
      x[0] = k % 2 ? 0 : 1e9;
      fill_double (history, sizeof history);
      double result = exits (N, x, y, 10, k * k / 2, &count);
      mix (&result, sizeof result);
      mix (x, sizeof x), mix (y, sizeof y), mix (history, sizeof history);
      note (count);
    }

  char *page = mmap (0, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  note (unread (NULL, 0));
  note (unread ((struct problem *)page, 1));
  note (unread (&(struct problem){ N, (double *)page }, NAN));
  note (unread (&(struct problem){ N, y }, 2));
  mix (y, sizeof y);

  for (int k = 0; k < 2; k++)
    {
      for (int i = 0; i < N; i++)
        numbers[i] = N - i;
      shrinking (k ? numbers : &(int){ N }, numbers, 1);
      mix (numbers, sizeof numbers);
    }
  return finish ();
}

/* { dg-final { device-ran exits } } */
/* { dg-final { device-ran unread } } */
/* { dg-final { device-refused unread "cannot be read" } } */
/* { dg-final { device-refused unread "may be shorter" } } */
/* { dg-final { device-ran shrinking } } */
/* { dg-final { device-refused shrinking "may be overwritten" } } */
/* { dg-final { same-output-as-plain } } */
