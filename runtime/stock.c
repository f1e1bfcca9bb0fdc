/* Memory that one session leaves for the next.

   A device reaches only pinned memory at full speed.  Pinning, like the first
   touch of a fresh page, costs more than the copy that it serves, and freeing
   on a device waits for the device.  So blocks of both kinds are kept, up to
   a limit that leaves the program its own memory.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "stock.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum
{
  MAX_DEVICE_BYTES = 256 << 20,
  MAX_PINNED_BYTES = 1 << 30,

  /* Less than this malloc keeps mapped by itself.  */
  MIN_PINNED_BYTES = 128 << 10,

  /* At most one part in so many of the host's memory is pinned.  */
  PINNED_SHARE = 8
};

static struct block
take_idle (struct shelf *shelf, int i)
{
  struct block block = shelf->idle[i];
  memmove (&shelf->idle[i], &shelf->idle[i + 1],
           (--shelf->n_idle - i) * sizeof block);
  return block;
}

/* Move to BLOCK the smallest on SHELF that has from BYTES to MOST, if any.  */
static bool
reuse (struct shelf *shelf, struct block *block, size_t bytes, size_t most)
{
  int best = -1;
  for (int i = 0; i < shelf->n_idle; i++)
    if (shelf->idle[i].bytes >= bytes && shelf->idle[i].bytes <= most)
      best = i, most = shelf->idle[i].bytes;
  if (best >= 0)
    *block = take_idle (shelf, best);
  return best >= 0;
}

static void
release_oldest (const struct driver *driver, struct shelf *shelf)
{
  struct block block = take_idle (shelf, 0);
  shelf->bytes -= block.bytes;
  if (block.host)
    driver->unpin (&block);
  else
    driver->release (block.memory);
}

/* Release idle blocks of SHELF until it has at most BYTES, or none is left.
   Return whether it then has so few.  */
static bool
trim (const struct driver *driver, struct shelf *shelf, size_t bytes)
{
  while (shelf->bytes > bytes && shelf->n_idle > 0)
    release_oldest (driver, shelf);
  return shelf->bytes <= bytes;
}

failure
polyopt_take_device_memory (const struct driver *driver, struct block *block,
                            size_t bytes)
{
  struct shelf *shelf = &driver->stock->device;
  if (reuse (shelf, block, bytes, bytes))
    return NULL;
  void *memory;
  failure failed = driver->allocate (&memory, bytes);
  if (failed && shelf->n_idle > 0)
    {
      trim (driver, shelf, 0);
      failed = driver->allocate (&memory, bytes);
    }
  if (failed)
    return failed;
  *block = (struct block){ .memory = memory, .bytes = bytes };
  shelf->bytes += bytes;
  return NULL;
}

static bool
pin (const struct driver *driver, struct block *block, size_t bytes)
{
  struct shelf *shelf = &driver->stock->pinned;
  size_t limit
      = least (MAX_PINNED_BYTES, (int64_t)sysconf (_SC_PHYS_PAGES)
                                     / PINNED_SHARE * sysconf (_SC_PAGESIZE));
  *block = (struct block){ .bytes = bytes };
  if (bytes > limit || !trim (driver, shelf, limit - bytes)
      || !driver->pin (block))
    return false;
  shelf->bytes += bytes;
  return true;
}

failure
polyopt_take_staging (const struct driver *driver, struct block *block,
                      size_t bytes)
{
  if (bytes >= MIN_PINNED_BYTES
      && (reuse (&driver->stock->pinned, block, bytes, SIZE_MAX)
          || pin (driver, block, bytes)))
    return NULL;
  *block = (struct block){ .host = calloc (bytes, 1), .bytes = bytes };
  return block->host ? NULL : "out of memory";
}

void
polyopt_stock_put (const struct driver *driver, struct block *block)
{
  struct stock *stock = driver->stock;
  struct shelf *shelf = block->host ? &stock->pinned : &stock->device;
  if (block->memory)
    {
      if (shelf->n_idle == MAX_IDLE_BLOCKS)
        release_oldest (driver, shelf);
      shelf->idle[shelf->n_idle++] = *block;
      trim (driver, &stock->device, MAX_DEVICE_BYTES);
    }
  else
    free (block->host);
  *block = (struct block){ 0 };
}

void
polyopt_stock_clear (const struct driver *driver)
{
  trim (driver, &driver->stock->device, 0);
  trim (driver, &driver->stock->pinned, 0);
}
