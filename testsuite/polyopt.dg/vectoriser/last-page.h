#include <stdlib.h>
#include <sys/mman.h>

/* Return BYTES of zeros, at most 64 KiB, after which any access faults.  */
static void *
before_a_hole (size_t bytes)
{
  const size_t size = 1 << 16;
  char *p = mmap (0, 2 * size, PROT_READ | PROT_WRITE,
                  MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (p == MAP_FAILED || mprotect (p + size, size, PROT_NONE))
    abort ();
  return p + size - bytes;
}
