/* Along an anti-diagonal, the next lane overwrites the left neighbour.  So a
   long statement may read that again only before its own store.  */
/* { dg-do run { target avx2 } } */
/* { dg-options "-O2 -march=haswell -mtune=haswell -ffp-contract=off" } */
#include "lanes.h"

#define ARRAYS                                                                \
  unsigned *row, const unsigned *a, unsigned *p, unsigned *q, unsigned *r,    \
      unsigned *s, unsigned *u, unsigned *v, unsigned *w, unsigned *x,        \
      unsigned *y, unsigned *z
#define SPREAD(t)                                                             \
  (p[j] += t, r[j] += t, s[j] ^= t, u[j] -= t, v[j] += t * 3, w[j] += t >> 1, \
   x[j] += t >> 2, y[j] += t >> 3, z[j] += t >> 4)

OPAQUE void
before (int n, int m, ARRAYS)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    for (int j = 1; j <= m; j++)
      {
        unsigned cell = row[j] + row[j - 1] * 3 + a[i];
        SPREAD (cell);
        q[j] += row[j - 1];
        row[j] = cell;
      }
}

OPAQUE void
after (int n, int m, ARRAYS)
{
  for (int i = 0; i < n; i++) /* { dg-bogus "vectors along" } */
    for (int j = 1; j <= m; j++)
      {
        unsigned cell = row[j] + row[j - 1] * 3 + a[i];
        row[j] = cell;
        SPREAD (cell);
        q[j] += row[j - 1];
      }
}

int
main (void)
{
  enum { ROWS = 530, COLUMNS = 203 };
  static unsigned a[ROWS], o[11][COLUMNS + 1];
  fill (a, sizeof a);
  fill (o, sizeof o);
#define CALL(f)                                                               \
  f (ROWS, COLUMNS, o[0], a, o[1], o[2], o[3], o[4], o[5], o[6], o[7], o[8],  \
     o[9], o[10])
  TRY (CALL (before), o, 11);
  TRY (CALL (after), o, 11);
}

/* { dg-final { same-output-as-plain } } */
