/* Solvers in several functions, at sizes that pay.  Calls that stop at once
   come first.  They forgo enough for the device to start, and then lose time on
   it.  */

#include <math.h>

#include "harness.h"

struct csr
{
  int n, *start, *column;
  double *value;
};

double
sweep (int n, const double *u, double *v)
{
  double sum = 0;
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      {
        int at = i * n + j;
        v[at] = (u[at - n] + u[at - 1] + u[at + 1] + u[at + n]) / 4;
        sum += (v[at] - u[at]) * (v[at] - u[at]);
      }
  return sqrt (sum);
}

OPAQUE int
jacobi (int n, double *u, double *v, double tolerance)
{
  int count = 0;
  for (double residual = 1e9; residual > tolerance; count++)
    {
      residual = sweep (n, u, v);
      double *old = u;
      u = v, v = old;
    }
  return count;
}

double
dot (int n, const double *x, const double *y)
{
  double sum = 0;
  for (int i = 0; i < n; i++)
    sum += x[i] * y[i];
  return sum;
}

void
axpby (int n, double a, const double *x, double b, double *y)
{
  for (int i = 0; i < n; i++)
    y[i] = a * x[i] + b * y[i];
}

void
gemv (int n, const double *a, const double *x, double *y)
{
  for (int i = 0; i < n; i++)
    y[i] = dot (n, a + i * n, x);
}

void
spmv (const struct csr *a, const double *x, double *y)
{
  for (int i = 0; i < a->n; i++)
    {
      double sum = 0;
      for (int k = a->start[i]; k < a->start[i + 1]; k++)
        sum += a->value[k] * x[a->column[k]];
      y[i] = sum;
    }
}

/* The rest of an iteration, given Q = A P.  Return the new RR.  */
double
descend (int n, double *x, double *r, double *p, const double *q, double rr)
{
  double alpha = rr / dot (n, p, q);
  axpby (n, alpha, p, 1, x);
  axpby (n, -alpha, q, 1, r);
  double next = dot (n, r, r);
  axpby (n, 1, r, next / rr, p);
  return next;
}

OPAQUE int
dense (int n, const double *a, double *x, double *r, double *p, double *q,
       double tolerance)
{
  double rr = dot (n, r, r);
  for (int count = 0; count < 1000; count++)
    {
      if (sqrt (rr) < tolerance)
        return count;
      gemv (n, a, p, q);
      rr = descend (n, x, r, p, q, rr);
    }
  return -1;
}

OPAQUE int
sparse (const struct csr *a, double *x, double *r, double *p, double *q,
        double tolerance)
{
  int count = 0;
  for (double rr = dot (a->n, r, r); rr > tolerance * tolerance; count++)
    {
      spmv (a, p, q);
      rr = descend (a->n, x, r, p, q, rr);
    }
  return count;
}

enum
{
  SIDE = 400,
  DENSE = 1000,
  SPARSE = 100000,
  EARLY_CALLS = 100
};

double u[SIDE * SIDE], v[SIDE * SIDE], a[DENSE * DENSE], value[3 * SPARSE];
double x[SPARSE], r[SPARSE], p[SPARSE], q[SPARSE];
int start[SPARSE + 1], column[3 * SPARSE];

HARNESS void
set_up (void)
{
  for (int i = 0; i < SIDE * SIDE; i++)
    u[i] = v[i] = i % 7;
  for (int i = 0; i < DENSE * DENSE; i++)
    a[i] = i % (DENSE + 1) ? 1.0 / (1 + abs (i / DENSE - i % DENSE)) : 50;
  for (int i = 0, k = 0; i < SPARSE; start[++i] = k)
    for (int j = i - 9; j <= i + 9; j += 9)
      if (j >= 0 && j < SPARSE)
        column[k] = j, value[k++] = i == j ? 20 : -1;
}

HARNESS void
begin (const char *name)
{
  for (int i = 0; i < SPARSE; i++)
    x[i] = 0, r[i] = p[i] = i % 11;
  fprintf (stderr, "begin %s\n", name);
}

HARNESS void
end (int count, const double *result)
{
  fputs ("end\n", stderr);
  printf ("%d %.6f %.6f\n", count, result[404], result[987]);
}

int
main (void)
{
  struct csr m = { SPARSE, start, column, value };
  set_up ();
  for (int k = 0; k < EARLY_CALLS; k++)
    jacobi (SIDE - 1, u, v, INFINITY);
  for (int k = 0; k < EARLY_CALLS; k++)
    dense (DENSE - 1, a, x, r, p, q, INFINITY);
  for (int k = 0; k < EARLY_CALLS; k++)
    sparse (&(struct csr){ SPARSE - 1, start, column, value }, x, r, p, q,
            INFINITY);
  begin ("jacobi");
  end (jacobi (SIDE, u, v, 40), u);
  begin ("dense");
  end (dense (DENSE, a, x, r, p, q, 1e-3), x);
  begin ("sparse");
  end (sparse (&m, x, r, p, q, 1e-3), x);
}
