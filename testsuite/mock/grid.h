/* Running PTX on the host, as a GPU would.  */

#ifndef MOCK_GRID_H
#define MOCK_GRID_H

#include <stddef.h>
#include <stdint.h>

/* Return where the BYTES at ADDRESS are, or abort if they are invalid.  */
typedef void *address_space (uint64_t address, size_t bytes);

/* What a thread sees beyond its registers.  */
struct place
{
  void **parameters;
  unsigned block[3], thread[3];
  address_space *global, *shared;
};

/* What ptx-to-library.py makes of an entry.  */
struct translated
{
  /* Run a thread from BARRIER to the next, and return the number of that.  The
     start and the end are both 0.  */
  int (*run) (uint64_t *registers, const struct place *place, int barrier);
  size_t registers, shared_bytes;
};

/* Return the entry NAME of the PTX in MODULE.  */
const struct translated *translate (const char *module, const char *name);

/* BLOCKS and THREADS have a size for each dimension.  */
void run_grid (const struct translated *entry, const unsigned *blocks,
               const unsigned *threads, void **parameters,
               address_space *global);

#endif
