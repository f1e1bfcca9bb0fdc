/* GCC inlines a method into its thunk, whose "this" has the type of the whole
   object but points to a later base.  What follows the object then seems to
   lie within it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

#include <new>

enum
{
  N = 30
};

int wanted[N * N];
float y[N * N];

struct first
{
  virtual ~first () {}
  long unused[5];
};

struct second
{
  virtual void scale (float *, int) = 0;
};

/* A factor follows it, if any element is wanted.  */
struct both : first, second
{
  void
  scale (float *to, int n) override
  {
    for (int i = 0; i < n; i++) /* { dg-line nest } */
      for (int j = 0; j < n; j++)
        if (wanted[j * n + i])
          to[j * n + i] *= *reinterpret_cast<float *> (this + 1);
  }
};

OPAQUE void
call (second *p, float *to, int n)
{
  p->scale (to, n);
}

int
main ()
{
  fill_float (y, sizeof y);
  call (new (before_gap (sizeof (both))) both, y, N);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
