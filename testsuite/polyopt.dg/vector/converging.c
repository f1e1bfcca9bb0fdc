/* Iterations that each loop to convergence run side by side.  A lane that has
   finished keeps its values, and raises no flag that the source does not.  */
/* { dg-do run { target avx2 } } */
/* { dg-additional-options "-mavx2" } */
#include "lanes.h"

enum { WIDTH = 203, HEIGHT = 9 };

/* Going on past its escape, a point would overflow.  */
OPAQUE void
escape (int w, int h, int most, int *counts)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) /* { dg-line escape } */
      {
        double re = x * 3.0 / w - 2, im = y * 2.0 / h - 1, a = 0, b = 0;
        int n = 0;
        while (n < most && a * a + b * b < 4)
          {
            double t = a * a - b * b + re;
            b = 2 * a * b + im;
            a = t;
            n++;
          }
        counts[y * w + x] = n;
      }
}

/* The test is at the bottom, and a value of the last pass is used.  */
OPAQUE void
newton (int n, const float *x, float *root, float *error)
{
  for (int i = 0; i < n; i++) /* { dg-line newton } */
    {
      float r = 1, step, target = fabsf (x[i]) + 1;
      do
        {
          step = (r * r * r - target) / (3 * r * r);
          r -= step;
        }
      while (fabsf (step) > 1e-4f);
      root[i] = r;
      error[i] = step;
    }
}

/* Some iterations have no such loop, and would never end it.  */
OPAQUE void
series (const double *x, const double *end, double *sum)
{
  for (; x != end; x++, sum++) /* { dg-line series } */
    if (*x > 0)
      {
        double q = 1 / (1.25 + *x), term = 1, total = 0;
        for (int k = 1;; k++)
          {
            term *= q;
            if (term < 1e-9)
              break;
            total += sqrt (term) / k;
          }
        *sum = total;
      }
}

int
main (void)
{
  ARRAY (int, counts, WIDTH * HEIGHT, fill_int);
  ARRAY (float, x, WIDTH, fill_float);
  ARRAY (float, y, 2 * WIDTH, fill_float);
  ARRAY (double, u, WIDTH, fill_double);
  ARRAY (double, v, WIDTH, fill_double);
  TRY (escape (WIDTH, HEIGHT, 200, counts), counts, WIDTH * HEIGHT);
  TRY (newton (WIDTH, x, y, y + WIDTH), y, 2 * WIDTH);
  TRY (newton (WIDTH - 1, x, x + 1, y), x, WIDTH);
  for (int i = 0; i < WIDTH; i += 3)
    u[i] = -0.5;
  TRY (series (u, u + WIDTH, v), v, WIDTH);
  return 0;
}

/* { dg-final { lanes-ran escape } } */
/* { dg-final { lanes-ran newton } } */
/* { dg-final { original-ran newton {arrays overlap} } } */
/* { dg-final { lanes-ran series } } */
/* { dg-final { same-output-as-plain } } */
