/* A search among integers need not wait for the neighbours that precede it,
   unless they are taken in by another operation.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define N 70
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int table[N][N], bonus[N];

OPAQUE void
in_place (int n, int t[N][N])
{
  for (int i = n - 2; i >= 0; i--) /* { dg-line in_place } */
    for (int j = i + 1; j < n; j++)
      {
        t[i][j] = MAX (t[i][j], t[i][j - 1] + bonus[j]);
        for (int k = i + 1; k < j; k++)
          t[i][j] = MAX (t[i][j], t[i][k] + t[k + 1][j]);
      }
}

OPAQUE void
in_scalar (int n, int t[N][N])
{
  for (int i = n - 2; i >= 0; i--) /* { dg-line in_scalar } */
    for (int j = i + 1; j < n; j++)
      {
        int best = MIN (t[i + 1][j], t[i][j - 1]) + bonus[j];
        for (int k = i + 1; k < j; k++)
          best = MIN (best, t[i][k] + t[k + 1][j]);
        t[i][j] = best;
      }
}

OPAQUE void
opposed (int n, int t[N][N])
{
  for (int i = n - 2; i >= 0; i--)
    for (int j = i + 1; j < n; j++)
      {
        t[i][j] = MIN (t[i][j], t[i][j - 1] + bonus[j]);
        for (int k = i + 1; k < j; k++)
          t[i][j] = MAX (t[i][j], t[i][k] + t[k + 1][j]);
      }
}

/* The last term is the result itself.  */
OPAQUE void
reads_itself (int n, int t[N][N])
{
  for (int i = n - 2; i >= 0; i--)
    for (int j = i + 1; j < n; j++)
      {
        t[i][j] = t[i][j - 1] + bonus[j];
        for (int k = i + 1; k <= j; k++)
          t[i][j] = MAX (t[i][j], t[i][k] + bonus[k]);
      }
}

int
main (void)
{
  void (*const kernels[]) (int, int[N][N])
      = { in_place, in_scalar, opposed, reads_itself };
  fill_int (bonus, sizeof bonus);
  for (int n = 0; n <= N; n += n < 6 ? 1 : 16)
    for (int k = 0; k < 4; k++)
      {
        fill_int (table, sizeof table);
        kernels[k](n, table);
        mix (table, sizeof table);
      }
  return finish ();
}

/* { dg-optimized "order i, k, j" "" { target *-*-* } in_place } */
/* { dg-optimized "order i, k, j" "" { target *-*-* } in_scalar } */
/* { dg-final { kernel-ran in_place } } */
/* { dg-final { kernel-ran in_scalar } } */
/* { dg-final { same-output-as-plain } } */
