/* Exact loops and conditions, from isl's AST generator.  */

#ifndef POLYOPT_CODEGEN_AST_H
#define POLYOPT_CODEGEN_AST_H

#include "codegen/generator.h"

/* What to make of the loops and instances of an AST.  */
struct scanner
{
  /* Emit into BLOCK the instance of the tuple for which isl has USER.  */
  void (*emit) (const struct scanner *self, stmt_vec *block, void *user,
                struct expr *const *coordinates);
  struct generator *g;
  void *data;
  enum simd simd;
  int unroll;

  /* Only for scan_schedule: emit into BLOCK what precedes the subtree of MARK,
     and return the variable for a loop that DEPTH others enclose.  */
  void (*mark) (const struct scanner *self, stmt_vec *block,
                const struct mark *mark);
  struct expr *(*counter) (const struct scanner *self, int depth);
};

/* Emit into BLOCK all the instances of TREE, in its order.  */
void scan_schedule (const struct scanner *scanner, stmt_vec *block,
                    __isl_keep isl_schedule *tree);

/* Emit into BLOCK each point of SET, in order, given CONTEXT or null.  */
void scan_set (const struct scanner *scanner, stmt_vec *block,
               __isl_take isl_set *set, __isl_keep isl_set *context);

/* Emit the statements of PLACE in the order of the subtree of NODE.  Its
   loops are as SIMD and UNROLL say.  */
void emit_exactly (struct generator *g, __isl_keep isl_schedule_node *node,
                   const struct place *place, enum simd simd, int unroll);

/* Return whether the parameters lie in SET, given CONTEXT or null.  */
struct expr *condition_of (struct job *job, __isl_take isl_set *set,
                           __isl_keep isl_set *context);

/* Return the least value of dimension DIM of SET, if it has any.  */
struct expr *exact_minimum (struct job *job, __isl_take isl_set *set, int dim,
                            __isl_keep isl_set *context);

#endif
