/* A value is loaded, overwritten and loaded again.  Taken for one value, it
   would vanish from the condition or the address of another load.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200], b[200][200];

OPAQUE void
in_condition (int n, int *x, const int *m, const float *p)
{
  for (int i = 0; i < n; i++) /* { dg-line condition } */
    {
      int old = *m;
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = old + 1;
      if (*m == old)
        for (int j = 0; j < n; j++)
          b[j][i] = *p;
    }
}

OPAQUE void
in_address (int n, int *x, const int *m, const float *table)
{
  for (int i = 0; i < n; i++) /* { dg-line address } */
    {
      int old = *m;
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = old + 1;
      for (int j = 0; j < n; j++)
        b[j][i] = table[old - *m + 1];
    }
}

OPAQUE void
in_bounds (int n, int *x, const int *m, const float *p)
{
  for (int i = 0; i < n; i++) /* { dg-line bounds } */
    {
      int old = *m;
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = old - 1;
      for (int j = old; j <= *m; j++)
        b[j][i] = *p;
    }
}

OPAQUE void
in_later_test (int n, int *x, const int *m, const float *p)
{
  for (int i = 0; i < n; i++) /* { dg-line later } */
    {
      int old = *m, j = 0;
      do
        {
          if (j == 3)
            b[j][i] = *p;
          x[j * 200 + i] = old - 4;
        }
      while (++j < *m - old + 5);
    }
}

/* The kernel would be made for a stride of one.  */
OPAQUE void
as_stride (int n, int *x, const int *m, const float *table)
{
  for (int i = 0; i < n; i++) /* { dg-line stride } */
    {
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = i;
      int stride = *m;
      for (int j = 0; j < n; j++)
        if (j * stride < n + 3)
          b[j][i] = table[stride];
    }
}

/* Only the second load may see the store.  This is not run, because GCC 12
   itself takes the two loads for one.  */
OPAQUE void
in_exit (int n, float *x, const unsigned *m, const double *p)
{
  for (int i = 0; i < n; i++) /* { dg-line exit } */
    {
      unsigned old = *m, bits;
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = old + i + 1;
      memcpy (&bits, m, sizeof bits);
      if (bits)
        leave ();
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = *p;
    }
}

int
main (void)
{
  in_condition (1, a[0], a[0], NULL);
  in_address (1, a[0], a[0], before_gap (sizeof (float)));
  in_bounds (1, a[0], a[0], NULL);
  in_later_test (1, a[0], a[0], NULL);
  a[0][0] = 1;
  as_stride (1, a[0], a[0], before_gap (sizeof (float)));
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-missed {\[loaded-size\]} "" { target *-*-* } condition } */
/* { dg-missed {\[loaded-size\]} "" { target *-*-* } address } */
/* { dg-missed {\[loaded-size\]} "" { target *-*-* } bounds } */
/* { dg-missed {\[loaded-size\]} "" { target *-*-* } later } */
/* { dg-missed {\[loaded-size\]} "" { target *-*-* } stride } */
/* { dg-missed {\[early-exit\]} "" { target *-*-* } exit } */
/* { dg-final { same-output-as-plain } } */
