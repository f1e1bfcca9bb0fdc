/* The estimate: how long some loops take, given their form and their sizes.

   It ranks the candidates at compile time, and tells the guard at run time
   whether the kernel beats the source.  docs/estimate.md explains it.  */

#ifndef POLYOPT_SCHEDULE_ESTIMATE_ESTIMATE_H
#define POLYOPT_SCHEDULE_ESTIMATE_ESTIMATE_H

#include "schedule/estimate/amount.h"
#include "schedule/estimate/form.h"

enum
{
  /* Times are in such parts of a cycle.  */
  TICKS = 64
};

/* How many values each counter of each statement takes.  */
struct extents
{
  struct amount of[MAX_STATEMENTS][MAX_DEPTH];
};

struct problem
{
  const struct extents *trips;
  struct amount threads;
  struct calculator *calculator; /* Null if all is constant.  */
};

/* Return the ticks that the loops within ROOT take for PROBLEM: all of them,
   or the nests that have any of MEMBERS.  */
struct amount estimate (const struct form *root,
                        const struct problem *problem);
struct amount estimate_part (const struct form *root, statement_set members,
                             const struct problem *problem);

/* Print the loops within ROOT, each with its cycles for PROBLEM, which is
   constant.  */
void print_estimate (FILE *file, const struct form *root,
                     const struct problem *problem);

/* Return a size for the loops of unknown length within ROOT, at which their
   data fits the second cache, or fits no cache if IS_LARGE.  */
double nominal_size (const struct form *root, bool is_large);

/* Return extents for NEST, with SIZE for a loop of unknown length.  */
const struct extents *nominal_trips (const struct nest *nest, double size);

/* Return how often statement I runs its loops but for those along SKIPPED.  */
struct amount count_instances (const struct form *form, int i,
                               unsigned skipped,
                               const struct problem *problem);

/* The parts of the estimate.  */

/* Return the trips of counter DIM of statement I, within FORM.  */
struct amount trips_in (const struct form *form, int i, int dim,
                        const struct problem *problem);

/* Whether the scalar of R, in statement I within FORM, needs memory.  */
bool needs_memory (const struct form *form, int i, const struct reference *r);

/* Return the ticks that the processor takes for the own statements of LOOP,
   or for its product, if all is in the first cache.  */
struct amount issue_ticks (const struct form *loop,
                           const struct problem *problem);
struct amount product_ticks (const struct form *form,
                             const struct problem *problem);

/* Return the sum of those for all within FORM.  */
struct amount compute_ticks (const struct form *form,
                             const struct problem *problem);

enum
{
  CACHE_LEVELS = 3
};

/* Return the bytes that the data of all within FORM take in a cache.  */
struct amount data_bytes (const struct form *form,
                          const struct problem *problem);

/* Return the ticks that it takes to feed FORM, which is in a root that has so
   many bytes of DATA, from beyond the first cache.  */
struct amount traffic_ticks (const struct form *form, struct amount data,
                             const struct problem *problem);

#endif
