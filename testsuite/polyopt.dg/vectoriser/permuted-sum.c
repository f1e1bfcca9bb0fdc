/* PR 110381: a sum takes its terms in another order than they have in memory.
   The first nest is what makes the kernel worth while.  */
/* { dg-do run } */
#include "harness.h"

struct point
{
  double x, y, z;
};

double in[100 * 100], out[100 * 100];
struct point points[100 * 100];

OPAQUE double
scale_and_total (int n, int m, double *to, double *from, struct point *p)
{
  for (int j = 0; j < m; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      to[i * m + j] = 2 * from[i * m + j];
  double total = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      {
        total += p[i * m + j].z;
        total += p[i * m + j].y;
        total += p[i * m + j].x;
      }
  return total;
}

int
main (void)
{
  for (int k = 0; k < 100 * 100; k++)
    points[k] = (struct point){ 1, 100, 10000 };
  note (scale_and_total (100, 100, out, in, points));
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
