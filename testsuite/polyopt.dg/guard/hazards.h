/* Ways for a test of the guard to leave a nest, to end a table, and to see how
   much memory a kernel took.  */

#include "harness.h"

#include <setjmp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static jmp_buf escape;

/* Make CALL, which may end with `leave ()'.  */
#define TRY(call)                                                             \
  if (!setjmp (escape))                                                       \
  call

HARNESS __attribute__ ((noreturn)) void
leave (void)
{
  longjmp (escape, 1);
}

/* Return BYTES that end before a page that may not be read.  */
HARNESS void *
before_gap (size_t bytes)
{
  size_t page = sysconf (_SC_PAGESIZE);
  char *pages = (char *)mmap (0, 2 * page, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect (pages + page, page, PROT_NONE);
  return pages + page - bytes;
}

/* Add to the hash whether the process has ever had 64 MiB.  */
HARNESS void
note_peak (void)
{
  struct rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  note (usage.ru_maxrss > 64 << 10);
}
