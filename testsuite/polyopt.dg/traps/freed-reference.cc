/* A reference need not outlive a call.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <sys/mman.h>

struct big
{
  double k;
  char filler[1 << 20];
};

double a[64][64];
int use[64];

OPAQUE void
add (big &s, bool drop, int n, const int *use)
{
  if (drop)
    delete &s;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      a[j][i] += use[j] ? s.k : 1.0;
}

/* The call is in an earlier run of the nest, on a branch that a kernel would
   take for never taken.  */
OPAQUE void
add_and_drop (big &s, int steps, int n, const int *use)
{
  for (int step = 0; step < steps; step++)
    {
      asm volatile ("");
      bool drop = step == 0;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
          {
            a[j][i] += use[j] ? s.k : 1.0;
            if (drop)
              if (i == n - 1 && j == n - 1)
                munmap (&s, sizeof s);
          }
    }
}

int
main ()
{
  void *pages = mmap (0, sizeof (big), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  add_and_drop (*static_cast<big *> (pages), 2, 64, use);
  add (*new big (), true, 64, use);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
