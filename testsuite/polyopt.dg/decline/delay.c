/* Updates are not delayed where the panel or a swap could tell.  */

#define SEARCH(from)                                                          \
  int p = k;                                                                  \
  for (int i = from; i < n; i++)                                              \
    if (a[i][k] > a[p][k])                                                    \
      p = i;

#define SWAP(end)                                                             \
  for (int j = 0; j < end; j++)                                               \
    {                                                                         \
      double t = a[k][j];                                                     \
      a[k][j] = a[p][j];                                                      \
      a[p][j] = t;                                                            \
    }

#define UPDATE(from, weight)                                                  \
  for (int i = from; i < n; i++)                                              \
    for (int j = k + 1; j < n; j++)                                           \
      a[i][j] -= a[i][k] * a[k][j] * weight;

double a[500][500];

void
tests_the_corner (int n)
{
  for (int k = 0; k < n && a[n - 1][n - 1] != 0; k++)
    UPDATE (k + 1, 2)
}

void
swaps_a_finished_row (int n)
{
  for (int k = 0; k < n; k++)
    {
      SEARCH (0) SWAP (n) UPDATE (k + 1, 2)
    }
}

void
swaps_part_of_a_row (int n)
{
  for (int k = 0; k < n; k++)
    {
      SEARCH (k) SWAP (n - 1) UPDATE (k + 1, 2)
    }
}

void
skips_a_row (int n)
{
  for (int k = 0; k < n; k++)
    {
      SEARCH (k) SWAP (n) UPDATE (k + 2, 2)
    }
}

void
weighs_the_rows (int n)
{
  for (int k = 0; k < n; k++)
    {
      SEARCH (k) SWAP (n) UPDATE (k + 1, i)
    }
}

/* { dg-final { scan-dump-not "delaying kernel" } } */
/* { dg-final { scan-dump "no delay: the panel depends on the batch" } } */
/* { dg-final { scan-dump "no delay: the swap moves an operand" } } */
/* { dg-final { scan-dump "no delay: the swap leaves pending elements" } } */
/* { dg-final { scan-dump "no delay: the rows have different updates" } } */
/* { dg-final { scan-dump "no delay: the rows are not updated alike" } } */
