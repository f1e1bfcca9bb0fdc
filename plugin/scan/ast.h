/* Exact loops and conditions, from isl's AST generator.  */

#ifndef POLYOPT_SCAN_AST_H
#define POLYOPT_SCAN_AST_H

#include "ir/kernel.h"
#include "model/scop.h"

enum
{
  MAX_LOOP_DEPTH = 3 * MAX_DEPTH
};

/* What to make of the loops and instances of an AST.  */
struct scanner
{
  /* Emit into BLOCK the instance of the tuple for which isl has USER.  */
  void (*emit) (const struct scanner *self, stmt_vec *block, void *user,
                struct expr *const *coordinates);
  struct job *job;
  void *data;
  enum simd simd;
  int unroll;

  /* Only for scan_schedule.  MARK emits into BLOCK what precedes the subtree
     of the mark for which isl has USER, and returns the block for that.
     COUNTER returns the variable for a loop that DEPTH others enclose.  */
  stmt_vec *(*mark) (const struct scanner *self, stmt_vec *block, void *user);
  struct expr *(*counter) (const struct scanner *self, int depth);
};

/* Emit into BLOCK all the instances of TREE, in its order.  */
void scan_schedule (const struct scanner *scanner, stmt_vec *block,
                    __isl_keep isl_schedule *tree);

/* Emit into BLOCK each point of SET, in order, given CONTEXT or null.  */
void scan_set (const struct scanner *scanner, stmt_vec *block,
               __isl_take isl_set *set, __isl_keep isl_set *context);

/* Emit into BLOCK the domain of ORDER, sorted by its range, given CONTEXT or
   null.  */
void scan_map (const struct scanner *scanner, stmt_vec *block,
               __isl_take isl_union_map *order, __isl_keep isl_set *context);

/* Return whether the parameters lie in SET, given CONTEXT or null.  */
struct expr *condition_of (struct job *job, __isl_take isl_set *set,
                           __isl_keep isl_set *context);

/* Return the least value of dimension DIM of SET, if it has any.  */
struct expr *exact_minimum (struct job *job, __isl_take isl_set *set, int dim,
                            __isl_keep isl_set *context);

#endif
