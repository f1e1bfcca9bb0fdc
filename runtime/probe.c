/* Finding out whether memory can be read.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "probe.h"

#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MADV_POPULATE_READ
#define MADV_POPULATE_READ 22
#endif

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

EXPORT int64_t
polyopt_can_load (const void *address, int64_t bytes)
{
  int error = errno;
  bool can = bytes > 0
             && (uintptr_t)address % least (bytes, sizeof (void *)) == 0
             && polyopt_is_readable (&(struct probe){ 0 }, address, bytes);
  errno = error;
  return can;
}
