/* The plan of the guard: its checks, in an order in which each is safe.  */

#ifndef POLYOPT_GUARD_PLAN_H
#define POLYOPT_GUARD_PLAN_H

#include "ir/kernel.h"
#include "model/scop.h"

/* In the order of their cost.  */
enum check_kind
{
  CHECK_LOAD,           /* Perform the preload that is ASSUMPTION.  */
  CHECK_WORK,           /* Test that the kernel is worth running.  */
  CHECK_TEST,           /* Test ASSUMPTION, which reads no array.  */
  CHECK_DIRECT_OVERLAP, /* Compare the extents that read no array.  */
  CHECK_INSPECT,        /* Make the PROBES, in the order of the source.  */
  CHECK_OVERLAP,        /* Compare all the other extents.  */
  CHECK_KINDS
};

/* What an inspector tests at the POINTS of the step at PATH: that ASSUMPTION
   holds, or else that the row that STORE writes holds nothing that steers the
   guard.  */
struct probe
{
  const struct assumption *assumption;
  const struct access *store;
  const struct path *path;
  isl_set *points;
};

typedef VEC (struct probe) probe_vec;
typedef VEC (struct check *) check_vec;

struct check
{
  enum check_kind kind;
  const struct assumption *assumption;
  probe_vec probes;
  check_vec needs; /* What must have passed before.  */
  enum
  {
    UNPLACED,
    PLACING,
    PLACED
  } state;
};

struct guard_plan
{
  struct scop *scop;
  check_vec checks;

  /* If not null, the kernel to try where a stride is not the guessed one.  */
  const struct kernel *next_version;

  /* Further tests, which may rely on all but those for overlap.  */
  stmt_vec before_overlap;
};

/* Return the plan for SCOP, or null if its checks need one another.  */
struct guard_plan *plan_guard (struct scop *scop);

/* Return E with a load for each preload that needs no test before it.  */
struct expr *with_free_loads (const struct guard_plan *plan, struct expr *e);

/* Return the origin of a check that takes as many steps as the deepest loop of
   the region, or NO_ORIGIN if there is none.  If it is for the
   subscripts of an array, set *NAME to the name of that.  */
origin_t find_costly_check (const struct guard_plan *plan, const char **name);

void print_guard_plan (FILE *file, const struct guard_plan *plan);

#endif
