/* The sums become a group of masked loads, whose lanes GCC 12 mixes up.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct pair
{
  unsigned v[2];
};

struct pair in[32][32], out[32][32], first[32];

OPAQUE void
sum_rows (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      {
        struct pair sum;
        for (int k = 0; k < n; k++)
          {
            for (int c = 0; c < 2; c++)
              sum.v[c] = k ? sum.v[c] + in[j][k].v[c] : first[i].v[c];
            out[i][j] = sum;
          }
      }
}

OPAQUE void
swap_pairs (int n, int *keep, struct pair *to, struct pair *from)
{
  for (int i = 0; i < n; i++) /* { dg-line swap } */
    for (int j = 0; j < n; j++)
      {
        unsigned a = 0, b = 0;
        if (keep[j] & 1)
          a = from[i * n + j].v[1], b = from[i * n + j].v[0];
        to[i * n + j].v[0] = a;
        to[i * n + j].v[1] = b;
      }
}

int
main (void)
{
  int keep[32];
  fill (in, sizeof in);
  fill (first, sizeof first);
  fill (keep, sizeof keep);
  sum_rows (32);
  mix (out, sizeof out);
  swap_pairs (32, keep, out[0], in[0]);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { kernel-ran swap } } */
/* { dg-final { same-output-as-plain } } */
