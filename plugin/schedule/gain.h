/* What a schedule gains over the source, and whether that is worth a kernel.
 */

#ifndef POLYOPT_SCHEDULE_GAIN_H
#define POLYOPT_SCHEDULE_GAIN_H

#include "guard/plan.h"
#include "schedule/estimate/estimate.h"

enum
{
  /* The cost of an instance, for sharing out work, is in such parts of a
     cycle.  */
  COST_SCALE = 16
};

/* Return about how long an instance of statement I takes.  */
int instance_cost (const struct nest *nest, int i, bool in_register_tiles);

/* Return the statements of NEST, which is all there is, that take a good part
   of the time of their outermost loop.  */
statement_set find_hot_statements (const struct nest *nest);

/* Put it on record, for the user, that statement I gains by KIND.  */
void note_gain (const struct nest *nest, enum gain_kind kind, int i);

/* Note the gains that only the finished form of SCHEDULE shows.  */
void note_loop_gains (struct schedule *schedule);

/* The ticks of the source and of the kernel, with the checks of its guard.  */
struct comparison
{
  struct amount source, kernel;
};

struct comparison compare_with_source (const struct schedule *schedule,
                                       const struct guard_plan *guard,
                                       const struct problem *problem);

/* Return what the kernel of COMPARISON must not take longer than, to run.  */
struct amount allowance (struct comparison comparison);

/* Return how many instances a statement with a gain needs, at the least, for
   the kernel to pay.  If it never would, decline the region.  */
int64_t least_paying_work (const struct schedule *schedule,
                           const struct guard_plan *guard);

/* What the user may expect of some nests.  A size is the length of each loop
   whose length is unknown, or 0 if there is none.  */
struct forecast
{
  double speed_up, size; /* Both are 0 if there is no telling.  */
  int threads;
  double least_size; /* From which the kernel runs, or 0 if it always does.  */
  bool has_gaps;     /* At some larger sizes it does not.  */
};

/* Return the forecast for the statements MEMBERS, and those that share their
   loops.  It is for data that just outgrows the caches, or else for the
   nearest size at which the kernel runs.  */
struct forecast make_forecast (const struct schedule *schedule,
                               const struct guard_plan *guard,
                               statement_set members);

/* Print the estimates for the source and for SCHEDULE, loop by loop.  */
void print_comparison (FILE *file, const struct schedule *schedule);

#endif
