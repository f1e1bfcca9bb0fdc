/* These recursions fit the stack only by their sibling calls.  */

/* { dg-do run } */
#include "harness.h"

#define APART __attribute__ ((noinline))

double a[200][200], b[200][200], c[200][200], total;
void odd (long k, int n);

/* A kernel's scalar results do not prevent those.  */
APART void
even (long k, int n)
{
  if (k == 0)
    return;
  if (k % 1000000 == 0)
    {
      double sum = 0;
      for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
        for (int j = 0; j < n; j++)
          {
            for (int l = 0; l < n; l++)
              c[i][j] += a[i][l] * b[l][j];
            sum += c[i][j];
          }
      total += sum;
    }
  odd (k - 1, n);
}

/* A local array that escaped to a kernel would.  */
APART void
odd (long k, int n)
{
  double first[200], second[200], *sums = k & 2 ? first : second;
  if (k % 1000000 == 1)
    {
      for (int i = 0; i < n; i++) /* { dg-missed {a sibling call} } */
        {
          sums[i] = 0;
          for (int j = 0; j < n; j++)
            sums[i] += c[j][i];
        }
      total += sums[k % n];
    }
  even (k - 1, n);
}

int
main (void)
{
  volatile int n = 200;
  a[0][0] = b[0][0] = b[0][1] = 1;
  even (4000000, n);
  mix (&total, sizeof total);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */
