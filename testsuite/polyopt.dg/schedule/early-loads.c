/* A recurrence loads its neighbours ahead of the test, but not at the
   border: the row above the table is unreadable, and the source never reads
   it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <sys/mman.h>
#include <unistd.h>
#include "harness.h"

enum
{
  N = 32
};

char x[N], y[N];

OPAQUE void
align (int n, int (*restrict t)[N])
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 1; j < n; j++)
      t[i][j] = x[i] == y[j] ? t[i - 1][j - 1] + 1 : t[i][j - 1] - 1;
}

int
main (void)
{
  long page = sysconf (_SC_PAGESIZE), bytes = sizeof (int[N][N]);
  char *memory = mmap (0, page + bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED || mprotect (memory, page, PROT_NONE))
    abort ();
  memcpy (x, "#ACGTTGCAACGGTCATGCATTGACCAGTACG", N);
  memcpy (y, "GATTACAGGCTTAACGTGCATGCCATAGCTAG", N);
  fill_int (memory + page, bytes);
  align (N, (void *)(memory + page));
  mix (memory + page, bytes);
  return finish ();
}

/* { dg-final { scan-dump {early\w*:i32 = } } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
