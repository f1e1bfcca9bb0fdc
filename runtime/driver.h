/* What a session needs of a kind of device.

   Only one session is open at a time, so a driver needs no lock.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_DRIVER_H
#define POLYOPT_DRIVER_H

#include <stddef.h>

#include "common.h"

/* Null for success, or else what went wrong, in a few words.  */
typedef const char *failure;

/* BYTES of the driver's MEMORY.  They are on the device unless they are at
   HOST.  With HOST alone, they came from malloc.  */
struct block
{
  void *memory;
  char *host;
  size_t bytes;
};

struct driver
{
  const char *name;
  int64_t launch_time; /* In nanoseconds.  */
  struct stock *stock;

  /* Whether `open' would find nothing left to set up for PROGRAM.  */
  bool (*is_ready) (const void *program);

  /* Get ready to launch the kernels of PROGRAM, which has NEEDS.  */
  failure (*open) (const void *program, int64_t needs, bool is_traced);

  failure (*allocate) (void **memory, size_t bytes);
  void (*release) (void *memory);

  /* Give BLOCK as many bytes as it asks for of pinned memory, if possible. */
  bool (*pin) (struct block *block);
  void (*unpin) (const struct block *block);

  /* These two wait until the copy is made.  */
  failure (*write) (void *memory, size_t offset, size_t bytes,
                    const void *from);
  failure (*read) (void *memory, size_t offset, size_t bytes, void *to);

  failure (*launch) (const struct polyopt_launch *launch);

  /* Wait for all that was launched, and fail unless all of it ran.  */
  failure (*finish) (void);

  /* If not null: undo what `open' did to the thread, successfully or not.  */
  void (*close) (void);
};

/* Return a session on DRIVER.  The rest is as for polyopt_opencl_open.  */
struct polyopt_session *
polyopt_session_open (const struct driver *driver,
                      const struct polyopt_offload *offload,
                      const void *program, const char *where);

static inline const struct polyopt_argument *
launch_argument (const struct polyopt_launch *launch, int64_t i)
{
  return (const struct polyopt_argument *)(launch + 1) + i;
}

#define POLYOPT_FORKED "the device stays with the parent of a fork"

/* Set *LIBRARY to the library NAME, or to null if there is none.  */
failure polyopt_load_library (const char *name, void **library);

/* Store at SLOT the function NAME of LIBRARY, which may be null, and return
   whether there is one.  What the program has linked or preloaded comes first,
   as for a call of its own.  */
bool polyopt_find_function (void *library, const char *name, void *slot);

/* Return the driver's memory for ARGUMENT, which is a buffer.  */
void *polyopt_argument_memory (const struct polyopt_argument *argument);

#endif
