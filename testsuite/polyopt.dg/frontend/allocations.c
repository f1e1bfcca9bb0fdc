/* Arrays that are allocated for one iteration.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float a[60000], b[60000], c[60000];
float *seen;

OPAQUE void
constant_length (int n)
{
  const int two = 2;
  for (int i = 0; i < n; i++) /* { dg-line constant } */
    {
      float sums[two];
      sums[0] = sums[1] = 0;
      for (int j = 0; j < n; j++)
        for (int s = 0; s < two; s++)
          sums[s] += a[(2 * i + s) * n + j] * b[j];
      c[i] = sums[0] - sums[1];
    }
}

/* GCC makes no fixed array of so large a one.  */
OPAQUE void
longer_constant (int n)
{
  const int eight = 8;
  for (int i = 0; i < n; i++) /* { dg-line longer } */
    {
      float sums[eight];
      for (int s = 0; s < eight; s++)
        sums[s] = s;
      for (int j = 0; j < n; j++)
        for (int s = 0; s < eight; s++)
          sums[s] += a[(8 * i + s) * n + j];
      c[n + i] = sums[0] - sums[7] * sums[3];
    }
}

/* The stack would overflow if a call of the kernel left anything on it.  */
OPAQUE void
two_lines (int calls, int rows, int n)
{
  for (int call = 0; call < calls; call++, note (call))
    for (int i = 0; i < rows; i++) /* { dg-line lines } */
      {
        float line[n], other[n + 1];
        other[n] = 1;
        for (int j = 0; j < n; j++)
          line[j] = a[i * n + j] * 3, other[j] = b[i * n + j] + 1;
        for (int j = 0; j < n; j++)
          c[i * n + j] += line[n - 1 - j] * other[j + 1];
      }
}

OPAQUE void
shown (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[call\]} } */
    {
      float line[n];
      for (int j = 0; j < n; j++)
        line[j] = a[j * n + i];
      seen = line;
      c[i] = line[i];
    }
}

/* The last array is still there after the loop.  */
OPAQUE void
outlives (int n)
{
  for (int i = 0;; i++) /* { dg-bogus "optimised" } */
    {
      float line[n];
      for (int j = 0; j < n; j++)
        line[j] = a[j * n + i];
      if (i == n - 1)
        return mix (line, sizeof line);
      c[i] = line[i];
    }
}

OPAQUE void
from_heap (int rows, size_t n)
{
  for (int i = 0; i < rows; i++) /* { dg-line heap } */
    {
      float *line = malloc (n * sizeof *line);
      if (!line)
        abort ();
      for (size_t j = 0; j < n; j++)
        line[j] = a[i * n + j] * 3;
      for (size_t j = 0; j < n; j++)
        c[i * n + j] += line[n - 1 - j];
      free (line);
    }
}

/* Two arrays from one call are alive at once.  */
OPAQUE void
handed_on (int n)
{
  float *last = NULL;
  for (int i = 0; i < n; i++) /* { dg-missed {\[call\]} } */
    {
      float *line = malloc (n * sizeof *line);
      for (int j = 0; j < n; j++)
        c[j] = line[j] = a[j * n + i] + (i ? last[n - 1 - j] : 0);
      free (last);
      last = line;
    }
  free (last);
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  constant_length (37);
  longer_constant (35);
  two_lines (1000, 3, 21);
  two_lines (1, 3, 4095);
  two_lines (1, 3, 4096);
  two_lines (1, 3, 19000);
  mix (c, sizeof c);
  from_heap (5, 33);
  from_heap (2, 9000);
  mix (c, sizeof c);
  handed_on (17);
  mix (c, sizeof c);
  shown (19);
  outlives (23);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran constant } } */
/* { dg-final { kernel-ran longer } } */
/* { dg-final { kernel-ran lines } } */
/* { dg-final { original-ran lines "" } } */
/* { dg-final { kernel-ran heap } } */
/* { dg-final { original-ran heap "" } } */
/* { dg-final { same-output-as-plain } } */
