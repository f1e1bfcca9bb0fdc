/* What the model takes for granted, and the guard must establish.  */

#ifndef POLYOPT_MODEL_ASSUMPTION_H
#define POLYOPT_MODEL_ASSUMPTION_H

#include "ir/poly.h"
#include "model/isl-util.h"

/* Where a step is in the text: the number of each of the DEPTH loops around
   it among its neighbours, and then its own.  */
struct path
{
  int depth;
  int step[MAX_DEPTH + 1];
};

/* One part of a polynomial: SCALE, which is invariant, times a value that is
   AFFINE, or is INSPECTED by the guard, or else lies from LOW to HIGH.  */
struct summand
{
  const struct poly *scale;
  isl_pw_aff *affine;
  struct expr *low, *high, *inspected;
};

/* A polynomial over DOMAIN, taken apart so that the guard can bound it.  */
struct bounded
{
  isl_set *domain;
  struct expr *known; /* The bounds hold only where this does, if not null.  */
  const struct poly *whole, *invariant;
  VEC (struct summand) summands;
};

enum assumption_kind
{
  ASSUME_INVARIANT_LOAD,
  ASSUME_NO_WRAP,
  ASSUME_NO_EXIT,
  ASSUME_UNIT_STRIDE,
  ASSUME_EQUAL_ROWS,
  ASSUME_EQUAL_BOUNDS,
  ASSUME_WHOLE_BLOCKS,
  ASSUME_OWN_STRIDE,

  /* These follow from the arrays and the schedule, and are not listed.  */
  ASSUME_ROW_BOUNDS,
  ASSUME_NO_OVERLAP,
  ASSUME_READABLE,
  ASSUME_SMALL_PARAMETERS,
  ASSUME_QUIET_CALL,
  ASSUME_ENOUGH_WORK,
  ASSUME_MEMORY,
  ASSUME_ENABLED,
  ASSUMPTION_KINDS
};

/* Something that must hold of the iterations POINTS of the step at PATH.

   Where the parameters lie in WHERE, an INVARIANT_LOAD sets VAR to LOAD.  Any
   other assumption says that VALUE lies from LOW to HIGH or, if there is no
   VALUE, that CONDITION does not hold anywhere in WHERE.  */
struct assumption
{
  enum assumption_kind kind;
  origin_t origin;
  const struct path *path;
  isl_set *points, *where;
  struct expr *var, *load, *condition;
  const struct bounded *value;
  int64_t low, high;

  bool is_safe;            /* LOAD cannot fault, whatever else holds.  */
  bool is_probed;          /* Or at least not if the system says so.  */
  bool is_in_known_object; /* Nor can it once the earlier loads are done.  */
  bool is_unclobbered;     /* The region does not write what LOAD reads.  */

  /* Of a load, or a test of reals.  */
  bool is_early;      /* It runs in the first iteration, if at all.  */
  bool follows_store; /* In the text.  */
};

typedef VEC (struct assumption *) assumption_vec;

/* A branch by which the source may leave the region.  The assumptions may rule
   it out, and then none of them stands for it.  */
struct exit
{
  const struct path *path;
  bool reads_aliased; /* Its test loads what a store may have changed.  */
};

/* A CALL that is taken to leave errno alone.  The source makes it if the
   parameters lie in WHERE.  */
struct quiet_call
{
  struct expr *call;
  isl_set *where;
};

/* Whether the CONDITION of A may raise a floating-point flag.  */
static inline bool
tests_reals (const struct assumption *a)
{
  return a->condition && (a->condition->traits & HAS_REAL);
}

/* Whether B, which may be null, is found by evaluating a part of it.  */
bool needs_inspector (const struct bounded *b);

/* Return the counters of the parts of B that are evaluated.  */
unsigned inspected_counters (const struct bounded *b);

/* Return what the trace says when an assumption of KIND fails.  */
const char *assumption_name (enum assumption_kind kind);

#endif
