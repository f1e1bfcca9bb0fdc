/* A scatter overwrites the work array, so the guard must not read where the
   value first stored there would lead.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include "../vectoriser/last-page.h"

enum
{
  N = 2000
};

int node[N];
double q[N], y[N];

OPAQUE void
condition (int n, int *work, int *r, const long *index)
{
  for (int e = 0; e < n; e++)
    {
      work[0] = 1;
      r[node[e]] = 0;
      if (work[0])
        y[e] = q[index[e]] / 3;
    }
}

OPAQUE void
address (int n, int *work, int *r, const long *index)
{
  for (int e = 0; e < n; e++)
    {
      work[0] = e;
      r[node[e]] = 0;
      y[e] = q[index[work[0]]] / 3;
    }
}

OPAQUE __attribute__ ((noreturn)) void
stop (void)
{
  mix (y, sizeof y);
  exit (finish ());
}

OPAQUE void
leave (int n, double x, double *work, double *r, const int *offset)
{
  for (int e = 0; e < n; e++)
    {
      work[0] = x;
      r[node[e] & 255] = -1;
      if (work[0] < 0)
        stop ();
      y[e] = q[e + *offset] / 3;
    }
}

int
main (void)
{
  static int flags[1];
  static double reals[256];
  long *index = before_a_hole (sizeof *index);
  *index = 5;
  fill_double (q, sizeof q);
  condition (N, flags, flags, NULL);
  address (N, flags, flags, index);
  leave (N, 1, reals, reals, NULL);
}

/* { dg-final { same-output-as-plain } } */
