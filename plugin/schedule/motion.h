/* How accesses move as the counters advance.  */

#ifndef POLYOPT_SCHEDULE_MOTION_H
#define POLYOPT_SCHEDULE_MOTION_H

#include "schedule/nest.h"

enum
{
  CACHE_LINE = 64,

  /* A stride that is not known at compile time counts as this.  */
  FAR_STRIDE = 1 << 20
};

/* How an access moves with each step of a counter.  */
enum stride
{
  STRIDE_NONE,
  STRIDE_UNIT,  /* To the next element, or to the one before.  */
  STRIDE_SHORT, /* Within a cache line.  */
  STRIDE_LONG
};

enum stride access_stride (const struct access *access, int dim);

/* Return the counters on which ACCESS depends.  */
unsigned access_dims (const struct access *access);

/* Return the counters on which E, a part of STMT, depends.  */
unsigned expr_dims (const struct statement *stmt, const struct expr *e);

/* Return how many bytes ACCESS moves along DIM, and clear *IS_REGULAR unless
   that is always the same.  */
int64_t stride_in_bytes (const struct access *access, int dim,
                         bool *is_regular);

/* Return the counters that slide a window along a subscript of ACCESS.  */
unsigned find_windows (const struct nest *nest, const struct access *access);

/* Whether both bounds of LOOP follow one outer counter.  */
bool is_window (const struct region_loop *loop);

#endif
