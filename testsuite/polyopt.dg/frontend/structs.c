/* Arrays of structures, by member and as wholes.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct point
{
  float x, y, z;
} p[40], q[40][40];

OPAQUE void
attract (int n, struct point *to, struct point (*from)[40])
{
  for (int i = 0; i < n; i++) /* { dg-line attract } */
    for (int j = 0; j < n; j++)
      {
        to[i].x += from[j][i].y;
        to[i].z -= from[j][i].x;
      }
}

OPAQUE void
spread (int n, struct point (*to)[40], const struct point *from)
{
  for (int i = 0; i < n; i++) /* { dg-line spread } */
    for (int j = 0; j < n; j++)
      to[j][i] = from[i];
}

int
main (void)
{
  fill_float (q, sizeof q);
  attract (37, p, q);
  mix (p, sizeof p);
  spread (37, q, p);
  mix (q, sizeof q);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } attract } */
/* { dg-optimized "optimised" "" { target *-*-* } spread } */
/* { dg-final { kernel-ran attract } } */
/* { dg-final { kernel-ran spread } } */
/* { dg-final { same-output-as-plain } } */
