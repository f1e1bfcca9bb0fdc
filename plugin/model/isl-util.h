/* Small additions to isl.  */

#ifndef POLYOPT_MODEL_ISL_UTIL_H
#define POLYOPT_MODEL_ISL_UTIL_H

#include "job.h"

#include <isl/aff.h>
#include <isl/id.h>
#include <isl/map.h>
#include <isl/schedule.h>
#include <isl/schedule_node.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/union_map.h>
#include <isl/union_set.h>
#include <isl/val.h>

/* own_TYPE hands an object to JOB, which keeps it until the end, and returns
   it as if __isl_keep.  Every isl object in a structure of ours is such.  */
#define OWNED_TYPES(X)                                                        \
  X (id)                                                                      \
  X (aff)                                                                     \
  X (pw_aff)                                                                  \
  X (union_pw_aff)                                                            \
  X (set)                                                                     \
  X (map)                                                                     \
  X (union_set)                                                               \
  X (union_map)                                                               \
  X (schedule)

#define DECLARE_OWN(type)                                                     \
  isl_##type *own_##type (struct job *job, __isl_take isl_##type *object);
OWNED_TYPES (DECLARE_OWN)
#undef DECLARE_OWN

/* Return the identifier that stands for E, an index, in isl.  */
__isl_give isl_id *id_of_expr (struct job *job, struct expr *e);

/* Return the index E as a parameter, on the set space SPACE.  */
__isl_give isl_aff *aff_of_param (struct job *job, __isl_take isl_space *space,
                                  struct expr *e);

__isl_give isl_aff *aff_of_dim (__isl_take isl_space *space, int dim);
__isl_give isl_aff *aff_of_int (__isl_take isl_space *space, int64_t value);

/* These free their arguments, and are false if isl fails.  */
bool take_set_is_empty (__isl_take isl_set *set);
bool take_map_is_empty (__isl_take isl_map *map);
bool take_set_is_subset (__isl_take isl_set *a, __isl_take isl_set *b);

/* Return what the name of the set space SPACE stands for, or null.  */
void *tuple_user (__isl_take isl_space *space);

/* Return SET without any constraint on the dimensions whose bits are in
   DIMS.  */
__isl_give isl_set *eliminate_dims (__isl_take isl_set *set, unsigned dims);

/* Whether SET is the product of its ranges over the dimensions A and B.  */
bool is_separable (__isl_keep isl_set *set, unsigned a, unsigned b);

/* Return the one member of the band NODE.  */
__isl_give isl_union_pw_aff *
band_position (__isl_keep isl_schedule_node *node);

bool set_has_divisions (__isl_keep isl_set *set);

/* Return whether VAL is an integer that fits, and if so store it.  */
bool take_integer (__isl_take isl_val *val, int64_t *value);

/* Return the pairs of elements of the domains of A and B, which are
   functions, to which those give the same value.  */
__isl_give isl_map *same_value (__isl_take isl_map *a, __isl_take isl_map *b);

#endif
