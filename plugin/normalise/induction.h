/* Closed forms for induction variables and for the trip counts of loops.  */

#ifndef POLYOPT_NORMALISE_INDUCTION_H
#define POLYOPT_NORMALISE_INDUCTION_H

#include "ir/region.h"

/* Return the index that NEXT adds to VAR, a counter, modulo the width of VAR.
   Return null unless that is the same in each iteration of VAR's loop.  */
struct expr *induction_step (struct expr *next, struct expr *var);

/* Return the value of a variable that starts as INITIAL, once STEP has been
   added to it COUNT times.  */
struct expr *induction_value (struct expr *initial, struct expr *step,
                              struct expr *count);

/* Set *SLOPE to how much E grows with each step of COUNTER.  Return false
   unless that is a small constant.  */
bool find_slope (struct expr *e, struct expr *counter, int64_t *slope);

enum
{
  /* A shorter loop is more likely over channels or components.  */
  MIN_TILE_SIZE = 4,
  MAX_TILE_SIZE = 1 << 16
};

static inline bool
is_tile_size (int64_t size)
{
  return size >= MIN_TILE_SIZE && size <= MAX_TILE_SIZE;
}

/* Whether LOOP, whose test is of VAR, may run over tiles of STEP values of
   that, where STEP is known only at run time.  */
bool may_run_over_tiles (const struct region_loop *loop,
                         const struct expr *var, struct expr *step);

/* Give such a LOOP the STRIDE, and steps that leave unless that is positive
   and keeps VALUE, its variable, from wrapping.  */
void set_stride (struct region_loop *loop, struct expr *stride,
                 struct expr *value, origin_t origin);

/* Rewrite LOOP's tests so that each asks whether a decreasing index is still
   positive, and return the last value of its counter.  The conditions under
   which that would be wrong are added to the body as steps that leave.
   Return null if some test has no such form.  */
struct expr *count_trips (struct region_loop *loop, origin_t origin);

/* Whether E multiplies a counter by anything but a constant.  */
bool has_run_time_stride (struct expr *e);

#endif
