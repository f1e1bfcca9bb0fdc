/* Lanes across the cells of a mesh, whose corners are gathered into local
   arrays that inlined functions index.  The body is too long for one
   statement, and the guard reads the indices only once.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-O3 -mavx2 -mtune=generic" } */
#include "lanes.h"

enum
{
  CELLS = 501,
  NODES = 600
};

static inline void
tangents (const double *f, int p, double *t)
{
  for (int a = 0; a < 3; a++)
    {
      int s = 1 << a, b = 1 << (a + 1) % 3, low = p & ~s, high = p | s;
      t[a] = 0.6 * (f[high] - f[low]) + 0.2 * (f[high ^ b] - f[low ^ b]);
    }
}

OPAQUE void
volumes (int n, double *v, const int *corner, const double *x, const double *y,
         const double *z, double t)
{
  for (int e = 0; e < n; e++) /* { dg-line cells } */
    {
      double px[8], py[8], pz[8], total = 0;
      for (int p = 0; p < 8; p++)
        {
          int node = corner[8 * e + p];
          px[p] = x[node] + t * y[node];
          py[p] = y[node] + t * z[node];
          pz[p] = z[node] + t * x[node];
        }
      for (int p = 0; p < 8; p++)
        {
          double a[3], b[3], c[3];
          tangents (px, p, a), tangents (py, p, b), tangents (pz, p, c);
          total += a[0] * (b[1] * c[2] - b[2] * c[1])
                   + a[1] * (b[2] * c[0] - b[0] * c[2])
                   + a[2] * (b[0] * c[1] - b[1] * c[0]);
        }
      v[e] = total / 4096;
    }
}

int
main (void)
{
  ARRAY (int, corner, 8 * CELLS, fill_int);
  ARRAY (double, x, NODES, fill_double);
  ARRAY (double, y, NODES, fill_double);
  ARRAY (double, z, NODES + CELLS, fill_double);
  double *v = z + NODES;
  for (int k = 0; k < 8 * CELLS; k++)
    corner[k] = random_bits () % NODES;
  TRY (volumes (CELLS, v, corner, x, y, z, 0.1), v, CELLS);

  /* Each corner in turn reaches the result of the cell before.  */
  ARRAY (double, spare, NODES + CELLS, fill_double);
  for (int p = 0; p < 8; p++)
    {
      corner[8 * 9 + p] = NODES + 8;
      fill_double (v, CELLS * sizeof *v);
      TRY (volumes (CELLS, v, corner, spare, spare, z, 0.1), v, CELLS);
      corner[8 * 9 + p] = 0;
    }
}

/* { dg-final { lanes-ran cells } { target gcc12 } } */
/* { dg-final { original-ran cells overlap } { target gcc12 } } */
/* { dg-final { scan-dump-not {;; kernel[^;]*least_\d+:i64 =[^;]*least_\d+:i64 =} } } */
/* { dg-final { same-output-as-plain } } */
