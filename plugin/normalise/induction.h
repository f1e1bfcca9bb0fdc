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

/* Rewrite LOOP's tests so that each asks whether a decreasing index is still
   positive, and return the last value of its counter.  The conditions under
   which that would be wrong are added to the body as steps that leave.
   Return null if some test has no such form.  */
struct expr *count_trips (struct region_loop *loop, origin_t origin);

/* Whether E multiplies a counter by anything but a constant.  */
bool has_run_time_stride (struct expr *e);

#endif
