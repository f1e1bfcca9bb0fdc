/* An opaque loop: one whose iterations are shared among threads as the source
   has them, whatever control flow is inside.

   Only its accesses are modelled, and without isl.  Each one that may meet a
   store must be at an address that is fixed (see evolution.h) but for a
   constant slope along the loop.  So the first iteration tells what all of
   them touch, and the guard inspects that one.  */

#ifndef POLYOPT_MODEL_OPAQUE_H
#define POLYOPT_MODEL_OPAQUE_H

#include "job.h"
#include "model/evolution.h"

/* With fewer, inspecting the first iteration may cost what threads gain.  */
enum
{
  LEAST_ITERATIONS = 16
};

/* Accesses that move by the same SLOPE, in bytes, from one iteration to the
   next.  How they are grouped decides only whether the guard passes.  */
struct footprint
{
  int id;
  const struct expr *base;
  const struct poly *slope;
  bool is_written;

  /* If not null, the stride of an inner loop that steps over what the other
     iterations touch.  */
  const struct poly *period;
};

/* Each iteration writes the same elements of a work array, and each thread
   gets a copy.  */
static inline bool
is_work_array (const struct footprint *f)
{
  return f->is_written && f->slope->n == 0;
}

enum action_kind
{
  ACTION_READ,
  ACTION_WRITE,
  ACTION_LEAVE,
  ACTION_LOOP
};

typedef VEC (struct action *) action_vec;

/* Something that the first iteration may do where GUARD holds.  If it
   IS_CERTAIN, each iteration does it there.  */
struct action
{
  enum action_kind kind;
  const struct step *step;
  struct expr *guard;
  bool is_certain;

  /* Of an access.  FOLDED differs from ADDRESS by a multiple of the period. */
  struct expr *ref;
  struct footprint *footprint;
  const struct poly *address, *folded;

  /* Of a loop.  Unless it has a count, BODY stands for each iteration.  Each
     of those has so many OPERATIONS beside its inner loops.  */
  struct counted_loop loop;
  action_vec body;
  int operations;
};

struct opaque_loop
{
  struct job *job;
  const struct region *region;
  int position; /* Of its step, in the body of REGION.  */
  struct action *outer;
  const struct poly **inductions; /* For each variable that it carries.  */
  VEC (struct footprint *) footprints;
  VEC (struct action *) accesses;
};

/* Return the model of the only loop of REGION, which is as it was lifted, or
   null.  */
struct opaque_loop *model_opaque_loop (struct job *job,
                                       const struct region *region);

/* Whether the extreme addresses within LOOP, an action with a count, are those
   of its first and last iterations.  */
bool has_extremes_at_ends (const struct action *loop);

/* Whether some work array has an access in ACTION or within it.  */
bool has_work_array (const struct action *action);

/* Whether those accesses within LOOP may differ between its iterations.  */
bool varies_work_arrays (const struct action *loop);

/* Sort the accesses of O into footprints.  Decline it if the guard would be
   unlikely to pass.  */
bool find_footprints (struct opaque_loop *o);

#endif
