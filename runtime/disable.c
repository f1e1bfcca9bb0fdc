/* The switch that turns every kernel off.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common.h"

EXPORT int64_t
polyopt_is_disabled (void)
{
  static atomic_int known = -1;
  int is_disabled = atomic_load_explicit (&known, memory_order_relaxed);
  if (is_disabled < 0)
    {
      const char *value = getenv ("POLYOPT_DISABLE");
      is_disabled = value && *value && strcmp (value, "0") != 0;
      atomic_store_explicit (&known, is_disabled, memory_order_relaxed);
    }
  return is_disabled;
}
