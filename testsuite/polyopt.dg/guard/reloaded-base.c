/* Two nests that each load the pointer to one array are not one region, whose
   guard would always find an overlap.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct state
{
  float *in, *out;
};

float a[40 * 40], b[40 * 40];

OPAQUE void
step (int n, const struct state *s)
{
  float *in = s->in;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      ((unsigned char *)in)[4 * (j * n + i)] = 0;
  for (int i = 0; i < n; i++) /* { dg-line second } */
    for (int j = 0; j < n; j++)
      s->out[j * n + i] += s->in[j * n + i];
}

int
main (void)
{
  fill_float (a, sizeof a);
  step (40, &(struct state){ a, b });
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran second } } */
/* { dg-final { same-output-as-plain } } */
