/* Long bodies, and work arrays of which each lane has a copy.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

/* The caller sees what the last row left in WORK.  */
OPAQUE void
solve_lines (int n, int m, double *x, double *work)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      work[0] = x[i * m];
      for (int j = 1; j < m; j++)
        work[j] = x[i * m + j] - work[j - 1] / 3;
      for (int j = m - 2; j >= 0; j--)
        x[i * m + j] = work[j] - x[i * m + j + 1] / 5;
    }
}

OPAQUE void
collide (int n, float f[][9], const float *weight)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      float part[9], mass = 0, flow = 0;
      for (int k = 0; k < 9; k++)
        mass += fabsf (f[i][k]), flow += f[i][k] * (k % 3 - 1);
      for (int k = 0; k < 9; k++)
        part[k] = weight[k] * flow / mass;
      for (int k = 0; k < 9; k++)
        if (k == 4 || flow > 0)
          f[i][k] = f[i][8 - k] / 2 + part[k];
    }
}

/* BEFORE has no value until the first iteration ends, and then outlives each.
 */
OPAQUE void
rolling (int n, int m, float f[][12], const float *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    {
      float before;
      for (int j = 0; j < m; j++)
        {
          float now = a[i * m + j] / 3;
          if (j > 0)
            f[i][0] += now * before;
          before = now;
          for (int k = 1; k < 12; k++)
            f[i][k] = f[i][k] / 2 + now;
        }
    }
}

int
main (void)
{
  ARRAY (double, x, N * M, fill_double);
  ARRAY (double, work, M, fill_double);
  ARRAY (float, f, N * 12, fill_float);
  ARRAY (float, a, N * M, fill_float);
  TRY (solve_lines (N, M, x, work), x, N * M);
  mix (work, M * sizeof *work);
  TRY (collide (N, (float (*)[9])(f + N * 3), a), f, N * 12);
  TRY (rolling (N, M, (float (*)[12])f, a), f, N * 12);
}

/* { dg-final { same-output-as-plain } } */
