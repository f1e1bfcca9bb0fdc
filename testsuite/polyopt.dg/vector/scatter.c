/* Cells that gather from their nodes and add into them.  Neighbouring cells
   share nodes, and so do the corners of one cell.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-march=haswell -ffp-contract=off" } */
/* { dg-additional-options "--param=l1-cache-size=32 --param=l2-cache-size=512" } */
#include "lanes.h"

enum
{
  CELLS = 2003,
  NODES = 7
};

OPAQUE void
edges (int n, const int *ends, const double *q, double *r)
{
  for (int e = 0; e < n; e++) /* { dg-final { lanes-ran . } } */
    {
      int a = ends[2 * e], b = ends[2 * e + 1];
      double u = q[2 * a + 1] / q[2 * a], v = q[2 * b + 1] / q[2 * b];
      double speed = sqrt (u * u + v * v) / 3;
      r[2 * a] += speed * u;
      double flux = (u - v) / (1 + speed);
      r[2 * b] -= flux;
      r[2 * a + 1] = flux;
    }
}

/* The stores to R may change WORK, for all that GCC knows.  */
OPAQUE void
through_work_array (int n, const int *ends, const double *q, double *work,
                    double *r)
{
  for (int e = 0; e < n; e++) /* { dg-final { lanes-ran . } } */
    {
      work[0] = sqrt (fabs (q[e]) / 3) / 5;
      r[ends[2 * e]] += work[0];
      r[ends[2 * e + 1]] -= sqrt (work[0] / 7) / (1 + work[0]);
    }
}

/* The work depends on the updates of earlier cells.  */
OPAQUE void
relax (int n, const int *ends, double *r)
{
  for (int e = 0; e < n; e++) /* { dg-missed "costly-check" } */
    {
      int a = ends[2 * e], b = ends[2 * e + 1];
      double mean = sqrt (fabs (r[a] / 3 + r[b] / 5)) / 7;
      r[a] += mean;
      r[b] -= mean;
    }
}

OPAQUE __attribute__ ((noreturn)) void
fail (void)
{
  note (fetestexcept (FE_ALL_EXCEPT));
  exit (finish ());
}

/* The guard makes the test for all the cells first.  */
OPAQUE void
checked (int n, const double *volume, double *y)
{
  for (int e = 0; e < n; e++) /* { dg-final { lanes-ran . } } */
    {
      if (volume[e] <= 0)
        fail ();
      y[e] = sqrt (1 / volume[e]) / (volume[e] + 2);
    }
}

int
main (void)
{
  ARRAY (double, q, 2 * NODES, fill_double);
  ARRAY (double, r, 2 * NODES, fill_double);
  ARRAY (double, volume, CELLS, fill_double);
  ARRAY (double, y, CELLS, fill_double);
  int *ends = before_a_hole (2 * CELLS * sizeof (int));
  for (int e = 0; e < 2 * CELLS; e++)
    ends[e] = e * e / 5 % NODES, volume[e / 2] = e + 1;
  TRY (edges (CELLS, ends, q, r), r, 2 * NODES);
  TRY (edges (CELLS, ends, r, r), r, 2 * NODES);
  TRY (through_work_array (CELLS, ends, volume, y, r), r, NODES);
  TRY (through_work_array (CELLS, ends, volume, q + 3, q), q, NODES);
  TRY (relax (CELLS, ends, q), q, NODES);
  TRY (checked (CELLS, volume, y), y, CELLS);

  /* Nothing may be compared, or read, beyond the cell that fails.  */
  volume[CELLS - 3] = -1;
  volume[CELLS - 2] = NAN;
  TRY (checked (2 * CELLS, volume, y), y, CELLS);
}

/* { dg-final { same-output-as-plain } } */
