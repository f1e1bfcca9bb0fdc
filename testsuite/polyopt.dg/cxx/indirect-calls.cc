// A kernel tests whether an indirect call is to a function without effects.

// { dg-do run }
// { dg-additional-options "-fplugin-arg-polyopt-force" }
// { dg-additional-options "-fno-devirtualize-speculatively" }
#include "harness.h"

double a[50][50], b[50];
long calls;

static double halve (double x) { return x / 2; }
static double clip (double x) { return x > 0 ? x : 0; }
static double count (double x) { return x + calls++; }
static double reject (double x) { return x > 1e30 ? throw 1 : x; }
static float count_float (float x) { return x + calls++; }

// GCC would reject a direct call of these, or warn of it.
[[gnu::always_inline]] static inline double triple (double x) { return 3 * x; }
[[gnu::warning ("called")]] static double negate (double x) { return -x; }

struct shape
{
  virtual double area (double x) const = 0;
};

struct square : shape
{
  double area (double x) const override { return x * x; }
};

struct scaled : shape
{
  double factor = 3;
  double area (double x) const override { return factor * x; }
};

struct counted : shape
{
  double area (double x) const override { return x + calls++; }
};

OPAQUE void
through_pointer (int n, double (*respond) (double))
{
  for (int i = 0; i < n; i++) // { dg-line pointer }
    for (int j = 0; j < n; j++)
      a[j][i] = respond (a[j][i] + b[j]);
}

OPAQUE void
through_table (int n, double (*const *respond) (double))
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[j][i] += respond[i % 2](b[j]);
}

OPAQUE void
through_object (int n, const shape &s)
{
  for (int i = 0; i < n; i++) // { dg-line object }
    for (int j = 0; j < n; j++)
      a[j][i] += s.area (b[j]);
}

OPAQUE void
without_candidates (int n, float (*respond) (float))
{
  for (int i = 0; i < n; i++) // { dg-missed {\[call\]} }
    for (int j = 0; j < n; j++)
      a[j][i] = respond (a[j][i]);
}

int
main ()
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  double (*const all[]) (double) = { halve, clip, count, reject, triple, negate };
  for (auto *respond : all)
    {
      through_pointer (47, respond);
      mix (a, sizeof a);
    }
  through_pointer (0, nullptr);
  through_table (45, all);
  through_table (45, all + 1);
  through_object (43, square ());
  through_object (41, scaled ());
  through_object (39, counted ());
  without_candidates (37, count_float);
  mix (a, sizeof a);
  note (calls);
  return finish ();
}

// { dg-final { kernel-ran pointer } }
// { dg-final { original-ran pointer "" } }
// { dg-final { kernel-ran object } }
// { dg-final { original-ran object "" } }
// { dg-final { same-output-as-plain } }
