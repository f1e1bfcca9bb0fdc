/* Memory that one session leaves for the next.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_STOCK_H
#define POLYOPT_STOCK_H

#include "driver.h"

enum
{
  MAX_IDLE_BLOCKS = 64
};

/* The idle blocks of one kind, oldest first.  BYTES counts the busy too.  */
struct shelf
{
  struct block idle[MAX_IDLE_BLOCKS];
  int n_idle;
  size_t bytes;
};

struct stock
{
  struct shelf device, pinned;
};

/* Set BLOCK to just BYTES on the device of DRIVER.  */
failure polyopt_take_device_memory (const struct driver *driver,
                                    struct block *block, size_t bytes);

/* Set BLOCK to at least BYTES of the host's, for copies to go through.  */
failure polyopt_take_staging (const struct driver *driver, struct block *block,
                              size_t bytes);

/* Take back BLOCK, which may be empty, and empty it.  */
void polyopt_stock_put (const struct driver *driver, struct block *block);

/* Release all the idle blocks.  */
void polyopt_stock_clear (const struct driver *driver);

#endif
