/* A reference is to less than its type says, or to nothing.  The nest would
   read what is missing only in a branch that it never takes.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"
#include <new>

int u[100][100], wanted[100];

#define FILL(rare)                                                            \
  for (int j = 0; j < n; j++)                                                 \
  u[j][i] += wanted[j] ? (rare) : i

struct list
{
  int length, items[1];
};

struct event
{
  int kind;
  union
  {
    int key;
    double place[2];
  };

  void draw (int n) const;
};

OPAQUE void
by_array (int n, const list &l)
{
  for (int i = 0; i < n; i++) /* { dg-line array } */
    FILL (l.items[0]);
}

OPAQUE void
event::draw (int n) const
{
  for (int i = 0; i < n; i++) /* { dg-line variant } */
    FILL (place[1] > 0);
}

OPAQUE __attribute__ ((optimize ("no-delete-null-pointer-checks"))) void
by_null (int n, const int &value)
{
  for (int i = 0; i < n; i++) /* { dg-line null } */
    FILL (value);
}

/* Within a `whole', a `part' comes last, and its virtual base before it.  */
struct shared
{
  long values[4];
};

struct part : virtual shared
{
  long is_larger = 0;
};

struct larger : part
{
  long extra;
};

struct whole : virtual shared, virtual part
{
};

OPAQUE void
by_base (int n, const part &p)
{
  for (int i = 0; i < n; i++) /* { dg-line base } */
    FILL (static_cast<const larger &> (p).extra);
}

/* GCC makes one function of these two.  */
static __attribute__ ((noinline)) void
by_pair (int n, const int (&first)[2])
{
  for (int i = 0; i < n; i++) /* { dg-line merged } */
    FILL (*(const int *)((const char *)&first + sizeof (int)));
}

static __attribute__ ((noinline)) void
by_single (int n, const int &first)
{
  for (int i = 0; i < n; i++)
    FILL (*(const int *)((const char *)&first + sizeof (int)));
}

int *volatile nothing;
volatile int size = 100;

int
main (void)
{
  by_array (100, *(list *)before_gap (sizeof (int)));
  ((event *)before_gap (2 * sizeof (double)))->draw (100);
  by_null (100, *nothing);
  whole *w = new (before_gap (sizeof (whole))) whole;
  by_base (100, *w);
  by_pair (size, *(int (*)[2])before_gap (2 * sizeof (int)));
  by_single (size, *(int *)before_gap (sizeof (int)));
  mix (u, sizeof u);
  return finish ();
}

/* { dg-final { kernel-ran array } } */
/* { dg-final { kernel-ran variant } } */
/* { dg-final { kernel-ran null } } */
/* { dg-final { kernel-ran base } } */
/* { dg-final { kernel-ran merged } } */
/* { dg-final { same-output-as-plain } } */
