/* Each thread has its own work array, if each iteration writes what it reads
   there.  The program's own ends as the last iteration leaves it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

enum
{
  N = 50
};

unsigned a[N][N], work[N + 1];

/* A loop that has no count.  */
static inline unsigned
odd_part (unsigned x)
{
  while (x && x % 2 == 0)
    x /= 2;
  return x;
}

#define BODY(written, read)                                                   \
  {                                                                           \
    for (int j = 0; j < (written); j++)                                       \
      work[j] = odd_part (a[i][j]);                                           \
    if (a[i][0] & 1)                                                          \
      work[3] += 5;                                                           \
    for (int j = 0; j < (read); j++)                                          \
      a[i][j] = work[j] + 3 * work[j + 1];                                    \
  }

OPAQUE void
covered (int n, int written, int read)
{
  for (int i = 0; i < n; i++) /* { dg-line covered } */
    BODY (written, read)
}

/* With WRITTEN of 3, work[3] gathers from all the iterations.  */
OPAQUE void
exposed (int n, int written, int read)
{
  for (int i = 0; i < n; i++) /* { dg-line exposed } */
    BODY (written, read)
}

/* An iteration leaves its last element for the next.  */
OPAQUE void
handed_on (int n, int m)
{
  for (int i = 0; i < n; i++) /* { dg-line handed_on } */
    {
      for (int j = 0; j < m; j++)
        work[j] = odd_part (a[i][j]);
      for (int j = 0; j < m; j++)
        a[i][j] = work[j + 1];
      work[m] = a[i][0];
    }
}

OPAQUE void
shrinking (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line shrinking } */
    {
      for (int j = 0; j < n - i; j++)
        work[j] = odd_part (a[i][j]);
      a[i][0] = work[n - 1];
    }
}

int
main (void)
{
  fill (a, sizeof a);
  covered (N, N, N - 1);
  mix (work, sizeof work);
  exposed (N, 3, 2);
  mix (work, sizeof work);
  handed_on (N, N);
  shrinking (N);
  mix (a, sizeof a);
  mix (work, sizeof work);
  return finish ();
}

/* { dg-missed {\[trip-count\]} "" { target *-*-* } shrinking } */
/* { dg-final { threads-ran covered } } */
/* { dg-final { original-ran exposed "overlap" } } */
/* { dg-final { original-ran handed_on "overlap" } } */
/* { dg-final { same-output-in-any-order } } */
/* { dg-final { same-output-as-plain } } */
