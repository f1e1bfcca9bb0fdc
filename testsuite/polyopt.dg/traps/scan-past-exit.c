/* The guard must not read data that lies beyond a branch that leaves.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <sys/mman.h>

int b[4096];

OPAQUE __attribute__ ((noreturn)) void
stop (void)
{
  mix (b, sizeof b);
  exit (finish ());
}

OPAQUE void
copy (int n, const int *a)
{
  for (int i = 0; i < n; i++)
    {
      if (a[i] < 0)
        stop ();
      b[i] = a[i];
    }
}

int
main (void)
{
  char *page = mmap (0, 1 << 17, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect (page + (1 << 16), 1 << 16, PROT_NONE);
  int *a = (int *)(page + (1 << 16)) - 3;
  a[0] = a[1] = 7;
  a[2] = -1;
  copy (4096, a);
}

/* { dg-final { same-output-as-plain } } */
