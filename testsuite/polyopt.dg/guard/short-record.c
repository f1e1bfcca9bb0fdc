/* One member of an object is read, and then a check fails.  The object is
   shorter than the type through which the nest would have read another.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

struct head
{
  int kind, size;
};

struct whole
{
  int kind, size;
  float scale;
};

struct variant
{
  int kind;
  union
  {
    int size;
    float scale[2];
  };
};

double u[200][200], v[200][200];

#define CHECKED_FILL(value)                                                   \
  for (int j = 0; j < n; j++)                                                 \
    {                                                                         \
      v[j][i] = value;                                                        \
      if (j >= limit)                                                         \
        leave ();                                                             \
    }

OPAQUE void
by_cast (int n, struct whole *o, int limit)
{
  for (int i = 0; i < n; i++) /* { dg-line cast } */
    {
      CHECKED_FILL (((struct head *)o)->kind)
      for (int j = 0; j < n; j++)
        u[j][i] += o->scale;
    }
}

/* That the guard may read one member of WHOLE early tells nothing of the
   next.  */
OPAQUE void
by_steps (int n, void *o, int limit)
{
  for (int i = 0; i < n; i++) /* { dg-line steps } */
    {
      CHECKED_FILL (((struct head *)o)->kind)
      for (int j = 0; j < n; j++)
        {
          int size = ((struct whole *)o)->size;
          u[j][i] += size * ((struct whole *)o)->scale;
        }
    }
}

OPAQUE void
by_union (int n, struct variant *o, int limit)
{
  for (int i = 0; i < n; i++) /* { dg-line variant } */
    {
      CHECKED_FILL (o->kind)
      for (int j = 0; j < n; j++)
        u[j][i] += o->scale[1];
    }
}

OPAQUE void
by_neighbour (int n, struct whole *end, int limit)
{
  for (int i = 0; i < n; i++) /* { dg-line neighbour } */
    {
      CHECKED_FILL (end[-1].scale)
      for (int j = 0; j < n; j++)
        u[j][i] += end->kind;
    }
}

int
main (void)
{
  TRY (by_cast (100, before_gap (sizeof (struct head)), 50));
  TRY (by_steps (100, before_gap (sizeof (struct head)), 50));
  TRY (by_union (100, before_gap (2 * sizeof (int)), 50));
  TRY (by_neighbour (100, before_gap (0), 50));
  mix (v, sizeof v);
  return finish ();
}

/* { dg-final { original-ran cast "may not run to its end" } } */
/* { dg-final { original-ran steps "may not run to its end" } } */
/* { dg-final { original-ran variant "may not run to its end" } } */
/* { dg-final { original-ran neighbour "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */
