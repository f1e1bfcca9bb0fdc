/* What the passes share to analyse and rewrite loops.  */

#ifndef POLYOPT_PASSES_LOOPS_H
#define POLYOPT_PASSES_LOOPS_H

#include "passes/passes.h"

/* Append to BLOCK what is to replace LOOP.  OWNER is LOOP or the nearest loop
   around it that has lanes or copies, or null.  */
typedef void loop_rewriter (struct job *job, stmt_vec *block,
                            struct stmt *loop, const struct stmt *owner);

/* Apply REWRITE to each FOR of KERNEL, inner ones first.  Decline JOB if an
   expression grows too large.  */
void rewrite_loops (struct job *job, struct kernel *kernel,
                    loop_rewriter *rewrite);

static inline struct range *
range_of (const struct stmt *loop)
{
  return &loop->ranges.at[0];
}

/* Return whether LOOP has an iteration.  */
struct expr *has_iterations (const struct stmt *loop);

bool holds_loop (const struct stmt *stmt);

/* What a statement changes.  A variable is there as often as it is set.  */
struct effects
{
  expr_vec variables, stores;
  bool are_unknown; /* It does more than assign, test and loop.  */
};

struct effects effects_of (const struct stmt *stmt);

/* Whether EFFECTS leave the value of E as it is.  */
bool is_invariant (const struct effects *effects, const struct expr *e);

/* Take from the start of LOOP as many whole groups of WIDTH iterations as it
   has.  Append to BLOCK a loop with no body over the first of each group, and
   return that.  */
struct stmt *split_off_groups (stmt_vec *block, struct stmt *loop, int width);

/* Append LOOP to BLOCK, unless it is known to have no iteration.  */
void emit_unless_empty (stmt_vec *block, struct stmt *loop);

/* An address, as BASE plus a constant OFFSET.  */
struct location
{
  struct expr *base;
  int64_t offset;
};

struct location location_of (struct job *job, const struct expr *load);

/* Whether the LOADs A and B, evaluated together, may share a byte.  */
bool may_overlap (struct job *job, const struct expr *a, const struct expr *b);

/* Whether no other of ACCESSES touches the element of STORE.  */
bool has_one_name (struct job *job, const struct expr *store,
                   const expr_vec *accesses);

/* Whether STMT calls a function that may read any memory.  */
bool calls_reader (const struct stmt *stmt);

/* Whether STMTS read or assign VAR.  */
bool stmts_mention (const stmt_vec *stmts, struct expr *var);

/* Whether E may read memory that one of STORES writes.  */
bool may_read_any (const struct expr *e, const expr_vec *stores);

/* Set *BYTES to how far the address of LOAD moves as VAR goes up by one.
   Return false unless that is a constant.  */
bool find_stride (const struct expr *load, const struct expr *var,
                  int64_t *bytes);

#endif
