/* Finding out whether memory can be read.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "probe.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MADV_POPULATE_READ
#define MADV_POPULATE_READ 22
#endif

/* A system call can cost more than a small solver.  Once an address has been
   asked about so often IN_VAIN, the answer is no until the end of a PERIOD. */
enum
{
  IN_VAIN = 64,
  PERIOD = 16384,
  MAX_ASKED = 31
};

static _Thread_local struct asked
{
  const void *address;
  int times;
} asked[MAX_ASKED];

bool
polyopt_is_readable (struct probe *probe, const char *address, size_t bytes)
{
  uintptr_t offset = (uintptr_t)address - probe->begin;
  if (offset < probe->bytes && bytes <= probe->bytes - offset)
    return true;
  size_t page = sysconf (_SC_PAGESIZE), skew = (uintptr_t)address % page;
  bytes = (skew + bytes + page - 1) / page * page;
  if (madvise ((void *)(address - skew), bytes, MADV_POPULATE_READ) != 0)
    return false;
  *probe = (struct probe){ (uintptr_t)address - skew, bytes };
  return true;
}

void
polyopt_forget_probes (void)
{
  memset (asked, 0, sizeof asked);
}

static bool
is_worth_asking (const void *address)
{
  struct asked *entry = &asked[(uintptr_t)address % MAX_ASKED];
  if (entry->address != address)
    *entry = (struct asked){ address, 0 };
  if (++entry->times == PERIOD)
    polyopt_forget_probes ();
  return entry->times <= IN_VAIN;
}

EXPORT int64_t
polyopt_can_load (const void *address, int64_t bytes)
{
  if (!is_worth_asking (address))
    return false;
  int error = errno;
  bool can = bytes > 0
             && (uintptr_t)address % least (bytes, sizeof (void *)) == 0
             && polyopt_is_readable (&(struct probe){ 0 }, address, bytes);
  errno = error;
  return can;
}
