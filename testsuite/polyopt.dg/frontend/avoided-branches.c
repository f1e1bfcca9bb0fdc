/* Switches, and the branches that a kernel leaves to the original loops.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <signal.h>

double a[50][50], b[50][50];
int kinds[50][50];

struct layer
{
  int mode, verbose;
};

OPAQUE void
cases (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line cases } */
    for (int j = 0; j < n; j++)
      switch (kinds[j][i] / 8)
        {
        case -3 ... -1:
        case 7:
          a[j][i] += 1;
          /* Fall through.  */
        case 0:
          a[j][i] *= b[j][i];
          break;
        case 2:
          continue;
        case 4:
          b[j][i] = 5;
          break;
        default:
          a[j][i] -= 2;
        }
}

OPAQUE void
store_to_null (int n, const struct layer *layer)
{
  for (int i = 0; i < n; i++) /* { dg-line null } */
    {
      double sum = 0;
      for (int j = 0; j < n; j++)
        sum += a[j][i];
      if (layer->mode == 0)
        sum = -sum;
      else if (layer->mode == 1)
        sum *= 2;
      else if (layer->mode != 2)
        *(volatile int *)0 = 0;
      b[0][i] = sum;
    }
}

OPAQUE void
fatal_cases (int n, unsigned char mode)
{
  for (int i = 0; i < n; i++) /* { dg-line fatal } */
    for (int j = 0; j < n; j++)
      switch (mode)
        {
        case 1:
          a[j][i] += 1;
          break;
        case 3:
          b[j][i] *= 3;
          break;
        case 200:
          a[j][i] -= b[j][i];
          break;
        case 9:
          __builtin_trap ();
        default:
          __builtin_unreachable ();
        }
}

OPAQUE double
traced (int n, const struct layer *layer)
{
  double last = 0;
  for (int t = 0; t < 9; t++) /* { dg-line traced } */
    {
      for (int i = 0; i < n; i++) /* { dg-line fall_back } */
        for (int j = 0; j < n; j++)
          last = a[j][i] = a[j][i] / 2 + b[j][i];
      if (layer->verbose > 1)
        for (int i = 0; i < n; i++)
          mix (&a[i][t], sizeof (double));
    }
  return last;
}

OPAQUE int
gives_up (int n, const struct layer *layer)
{
  int i;
  for (i = 0; i < n; i++) /* { dg-line gives_up } */
    for (int j = 0; j < n; j++)
      {
        a[j][i] += b[j][i];
        if (layer->mode < 0)
          return -j - 1;
        b[j][i] /= 2;
      }
  return i;
}

/* The call is there in every run, so no kernel could ever do without it.  */
OPAQUE void
now_and_then (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[call\]} } */
    {
      for (int j = 0; j < n; j++)
        a[j][i] += 1;
      if (i % 8 == 0)
        note (i);
    }
}

static void
end (int signal)
{
  mix (b, sizeof b);
  exit (finish ());
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_int (kinds, sizeof kinds);
  cases (47);
  store_to_null (43, &(struct layer){ 0 });
  mix (b, sizeof b);
  store_to_null (41, &(struct layer){ 1 });
  fatal_cases (39, 3);
  fatal_cases (37, 200);
  note ((int64_t)traced (35, &(struct layer){ 0, 1 }));
  note ((int64_t)traced (33, &(struct layer){ 0, 2 }));
  note (gives_up (27, &(struct layer){ 1 }));
  note (gives_up (25, &(struct layer){ -1 }));
  now_and_then (31);
  mix (a, sizeof a);
  signal (SIGSEGV, end);
  store_to_null (29, &(struct layer){ 3 });
  return 1;
}

/* { dg-final { kernel-ran cases } } */
/* { dg-final { kernel-ran null } } */
/* { dg-final { original-ran null "" } } */
/* { dg-final { kernel-ran fatal } } */
/* { dg-final { kernel-ran traced } } */
/* { dg-final { original-ran traced "" } } */
/* { dg-final { kernel-ran fall_back } } */
/* { dg-final { kernel-ran gives_up } } */
/* { dg-final { original-ran gives_up "" } } */
/* { dg-final { same-output-as-plain } } */
