/* A device must not read between or beyond the program's data, replace its
   signal handlers, or be used after it has shut down.  */

#include "harness.h"
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

double b[64];
int wanted[64];

OPAQUE void
windows (int n, long apart, const double *a)
{
  for (int i = 0; i < n; i++)
    b[i] += a[i] + a[i + apart];
}

OPAQUE void
never (int n, const double *end)
{
  for (int i = 0; i < n; i++)
    if (wanted[i])
      b[i] = end[-1 - i];
}

OPAQUE void
last (int n)
{
  for (int i = 0; i < n; i++)
    b[i] *= i;
}

static void
at_exit (void)
{
  last (64);
  mix (b, sizeof b);
  finish ();
}

static void
handler (int number)
{
}

int
main (void)
{
  atexit (at_exit);
  signal (SIGTERM, handler), signal (SIGFPE, handler);
  long page = sysconf (_SC_PAGESIZE);
  char *pages = mmap (0, 3 * page, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  fill_double (pages, 3 * page);
  windows (64, 100, (double *)pages);
  mprotect (pages + page, page, PROT_NONE);
  windows (64, 2 * page / sizeof (double), (double *)pages);
  never (64, 0);
  note (signal (SIGTERM, SIG_DFL) == handler);
  note (signal (SIGFPE, SIG_DFL) == handler);
}
