/* Which elements of an array a schedule has live at once.  */

#ifndef POLYOPT_STORAGE_LIVENESS_H
#define POLYOPT_STORAGE_LIVENESS_H

#include "schedule/schedule.h"

struct liveness
{
  isl_set *elements;
  isl_map *together; /* The pairs that may be live at once.  */

  /* The innermost outer loop whose iterations share no element, or null, and
     the pairs that one of those iterations uses.  */
  const struct mark *owner;
  isl_map *in_owner;

  /* The pairs hold within a task, so each thread needs its own storage.  */
  bool is_private;

  /* The loops whose iterations run at once, and have elements of their own. */
  VEC (const struct mark *) widened;

  /* If one launch has all the accesses: the pairs that may be live at once in
     any of its work-items.  TOGETHER then holds within one, if IS_PRIVATE.  */
  isl_map *in_launch;
};

struct liveness find_liveness (const struct schedule *schedule,
                               const struct array *array);

/* Return the subscript of ARRAY that is best kept contiguous.  */
int fast_subscript (const struct schedule *schedule,
                    const struct array *array);

/* Return { Statement[i] -> Array[subscripts] }, for all accesses to ARRAY.  */
__isl_give isl_union_map *elements_used (struct job *job,
                                         const struct array *array);

/* Return how many values subscript DIM takes among the PAIRS of elements, or
   INT64_MAX.  */
int64_t subscript_span (__isl_keep isl_map *pairs, int dim);

#endif
