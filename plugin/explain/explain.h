/* Telling users what became of their loops, in their own terms.

   Call these only once the job's work is done and paid for, so that asking
   changes nothing.  */

#ifndef POLYOPT_EXPLAIN_EXPLAIN_H
#define POLYOPT_EXPLAIN_EXPLAIN_H

#include "job.h"

struct guard_plan;
struct schedule;

/* Return the gains that SCHEDULE expects, in a few words.  */
const char *summarise (const struct schedule *schedule);

/* One nest of a region: the origins for which HAS holds, given DATA.  */
struct source_nest
{
  bool (*has) (origin_t origin, const void *data);
  const void *data;
};

/* What a schedule does with one nest: its own GAINS, and the CLAUSES that say
   how.  Those are null if it has no statement.  */
struct nest_account
{
  const char *gains, *clauses;
};

/* With the GUARD of SCHEDULE, the last clause is the estimated speed-up.  */
struct nest_account give_account (const struct schedule *schedule,
                                  const struct guard_plan *guard,
                                  struct source_nest nest);

/* What bounds the speed of a nest as it is written.  */
enum limit
{
  LIMIT_UNKNOWN,
  LIMIT_LITTLE_WORK,
  LIMIT_LIGHT_LOOP,
  LIMIT_MOVES,
  LIMIT_MEMORY,
  LIMIT_VECTORISED,
  LIMIT_VECTORISED_MEMORY,
  LIMIT_ARITHMETIC,
  LIMIT_CALL,
  LIMIT_ERRNO,
  LIMIT_RECURRENCE,
  LIMIT_ORDERED_SUM,
  LIMIT_ONLY_ORDERED_SUM, /* Nothing else keeps its loop from vectors.  */
  LIMIT_KINDS
};

/* SUBJECT, which may be null, is the function or the variable at ORIGIN.  */
struct bottleneck
{
  enum limit limit;
  const char *subject;
  origin_t origin;
};

/* Return what bounds NEST, by the estimate that turned SCHEDULE down.  */
struct bottleneck find_bottleneck (const struct schedule *schedule,
                                   struct source_nest nest);

/* Whether errno keeps some calls of NEST in order, in SCHEDULE.  */
bool is_ordered_by_errno (const struct schedule *schedule,
                          struct source_nest nest);

/* Return the words for LIMIT, in code for TARGET.  */
struct cause describe_limit (enum limit limit, const struct target *target);

/* Print the loops of SCHEDULE to FILE as C, under TITLE.  */
void print_listing (FILE *file, const struct schedule *schedule,
                    const char *title);

#endif
