/* A test that skips the diagonal does not keep the outer loop from lanes.  The
   sums stay in variables, and the lane on the diagonal divides by no zero.  */
/* { dg-do run } */
#include "harness.h"
#include <fenv.h>

struct body
{
  float x, y, pull_x, pull_y, mass;
} bodies[203];

OPAQUE void
attract (int n, struct body *b)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      b[i].pull_x = b[i].pull_y = 0;
      for (int j = 0; j < n; j++)
        if (i != j)
          {
            float dx = b[j].x - b[i].x, dy = b[j].y - b[i].y;
            float pull = b[j].mass / (dx * dx + dy * dy);
            b[i].pull_x += pull * dx;
            b[i].pull_y += pull * dy;
          }
    }
}

int
main (void)
{
  fill_float (bodies, sizeof bodies);
  for (int i = 0; i < 203; i++)
    bodies[i].x += 100 * i;
  feclearexcept (FE_ALL_EXCEPT);
  attract (203, bodies);
  int flags = fetestexcept (FE_INVALID | FE_DIVBYZERO);
  mix (&flags, sizeof flags);
  mix (bodies, sizeof bodies);
  return finish ();
}

/* { dg-final { lanes-ran nest } } */
/* { dg-final { same-output-as-plain } } */
