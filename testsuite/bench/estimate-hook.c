/* Under `trace' a kernel tells this function what its guard expects.  */

#include <inttypes.h>
#include <stdio.h>

int64_t
polyopt_estimate (int64_t source_ticks, int64_t kernel_ticks)
{
  fprintf (stderr, "estimate %" PRId64 " %" PRId64 "\n", source_ticks,
           kernel_ticks);
  return 0;
}
