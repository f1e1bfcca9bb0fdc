/* The extents of sets, as expressions of the parameters.

   These come straight from the constraints, without integer programming.
   They may be too wide where a set has holes, and are never too narrow.  */

#ifndef POLYOPT_SCAN_EXTENT_H
#define POLYOPT_SCAN_EXTENT_H

#include "ir/kernel.h"
#include "model/isl-util.h"

/* The set is empty if EXISTS is false, or if FIRST exceeds LAST.  The two may
   then be so far out that their multiples overflow.  */
struct extent
{
  struct expr *exists, *first, *last;
};

/* Return the extent of dimension DIM of SET, given CONTEXT, or null for
   none.  */
struct extent extent_of (struct job *job, __isl_take isl_set *set, int dim,
                         __isl_keep isl_set *context);

/* Return E with variables, which BLOCK sets, for its expressions.  EXISTS
   then tells by itself whether the set is empty.  */
struct extent emit_extent (stmt_vec *block, struct extent e);

/* Return how many values E has.  */
struct expr *extent_count (struct extent e);

/* Return the part of SET where dimension DIM equals the parameter VALUE.  */
__isl_give isl_set *fix_to_param (struct job *job, __isl_take isl_set *set,
                                  int dim, struct expr *value);

/* Return SET in its simplest form, with the divisions that its parameters
   determine removed.  */
__isl_give isl_set *tidy_set (__isl_take isl_set *set);

#endif
