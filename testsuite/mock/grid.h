/* Running the host's twin of a function for nvptx, as a GPU would.  */

#ifndef MOCK_GRID_H
#define MOCK_GRID_H

#include <stdbool.h>
#include <stddef.h>

#include "polyopt-abi.h"

struct grid
{
  const struct polyopt_frame *frame;
  size_t frame_bytes; /* With the arguments.  */
  unsigned blocks, threads;
  size_t shared_bytes;
  bool has_barriers;
};

void run_grid (const struct grid *launched);

#endif
