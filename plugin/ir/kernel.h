/* The kernel IR: the function that replaces a region.

   A kernel takes the region's inputs.  Either it returns false before its
   first store, or it does the region's work, sets its outputs and returns
   true.  */

#ifndef POLYOPT_IR_KERNEL_H
#define POLYOPT_IR_KERNEL_H

#include "ir/expr.h"
#include "reasons.h"

enum stmt_kind
{
  STMT_ASSIGN,   /* Set TARGET, a variable or a LOAD, to VALUE.  */
  STMT_IF,       /* Run BODY if VALUE holds, or else OTHERWISE.  */
  STMT_WHILE,    /* Run BODY while VALUE holds.  */
  STMT_FOR,      /* Run BODY for each value of the one range, in order.  */
  STMT_PARALLEL, /* Run BODY for each point of the ranges, in any order.  */
  STMT_FREE,     /* Release VALUE, a result of ALLOCATE.  */
  STMT_TRACE,    /* Report TEXT, the first time that this is reached.  */
  STMT_RETURN    /* Return VALUE.  */
};

/* VAR runs from FIRST to at most LAST, both evaluated once.  */
struct range
{
  struct expr *var, *first, *last;
  int64_t step;
};

/* The iterations of a parallel loop combine values into TARGET with OP.  */
struct reduction
{
  enum op op;
  struct expr *target;
};

/* Whether the back end is to vectorise a loop.  */
enum simd
{
  SIMD_NEVER,
  SIMD_IF_SAFE,    /* If it can show that this keeps the dependences.  */
  SIMD_INDEPENDENT /* No iteration depends on another.  */
};

typedef VEC (struct stmt *) stmt_vec;

struct stmt
{
  struct ir *ir;
  enum stmt_kind kind;
  origin_t origin;
  struct expr *target, *value;
  const char *text;
  stmt_vec body, otherwise;

  VEC (struct range) ranges;
  VEC (struct reduction) reductions;

  enum simd simd; /* Of a FOR.  */
  /* Of a FOR: have the back end make this many copies of the body.  */
  int unroll;
};

struct kernel
{
  struct ir *ir;
  expr_vec inputs, outputs;
  stmt_vec body;
};

/* These append a statement to BLOCK, and return it.  */

struct stmt *emit (struct ir *ir, stmt_vec *block, enum stmt_kind kind);
struct stmt *emit_with_value (stmt_vec *block, enum stmt_kind kind,
                              struct expr *value);
struct stmt *emit_assign (stmt_vec *block, struct expr *target,
                          struct expr *value);
struct stmt *emit_for (stmt_vec *block, struct expr *var, struct expr *first,
                       struct expr *last);

/* Append to BLOCK an IF on CONDITION, and return its body.  */
stmt_vec *emit_if (stmt_vec *block, struct expr *condition);

/* Return a new variable called HINT that BLOCK sets to VALUE.  */
struct expr *emit_var (stmt_vec *block, const char *hint, struct expr *value);

/* The same, but return VALUE itself if it is a constant.  */
struct expr *emit_let (stmt_vec *block, const char *hint, struct expr *value);

struct expr *new_index (struct ir *ir, const char *hint);
struct expr *new_buffer (struct ir *ir, const char *hint, int bytes);

/* Append to BLOCK a copy of STMTS with expr_rewrite applied throughout.  */
void emit_rewritten (stmt_vec *block, const stmt_vec *stmts,
                     struct expr *(*replace) (struct expr *, void *),
                     void *data);

/* The same, to replace each FROM[I] by TO[I].  */
void emit_replaced (stmt_vec *block, const stmt_vec *stmts, int n,
                    struct expr *const *from, struct expr *const *to);

/* Fold the bounds and conditions of KERNEL, drop what cannot run, and unroll
   the loops that ask for as many copies as they have iterations.  */
void kernel_simplify (struct kernel *kernel);

/* Return null, or else a description of the first fault in KERNEL.  */
const char *kernel_verify (const struct kernel *kernel);

#endif
