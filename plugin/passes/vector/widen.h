/* The state of the vectoriser, which its files share.

   Each lane runs one iteration.  A value is uniform, and stays a scalar, or is
   varying.  Under a varying test a mask says which lanes are active.  The idle
   ones never fault, store, or raise a floating-point flag.  */

#ifndef POLYOPT_PASSES_VECTOR_WIDEN_H
#define POLYOPT_PASSES_VECTOR_WIDEN_H

#include "ir/vector.h"
#include "passes/loops.h"
#include "passes/variation.h"

enum
{
  /* Processors shuffle quickly within segments of this size.  */
  SEGMENT_BYTES = 16
};

/* In each lane, the scalar LOAD has the value in the vector VALUE.  */
struct element
{
  struct expr *load, *value;
};

typedef VEC (struct element) element_vec;

/* A stretch of code that is under the same tests and loops.  */
struct scope
{
  struct scope *outer;
  stmt_vec *block;
  struct expr *mask; /* Null if all the lanes are active.  */

  expr_vec sure; /* The LOADs that each active lane is sure to touch.  */

  /* Of elements that are not contiguous: those that are in variables, and
     those among them that are still to be stored.  */
  element_vec known, pending;

  /* The vector for each part of the current statement.  The arm of a choice
     may use those of the scope around it too.  */
  struct memo values;
  bool is_arm;
};

struct widener
{
  struct job *job;
  struct ir *ir;
  const struct stmt *loop;
  int lanes, mask_bits;
  struct variation variation;
  expr_vec stores;
  expr_vec serial;        /* The variables of recurrences.  */
  expr_vec serial_stores; /* The LOADs that those assign.  */
  expr_vec repeated; /* Those that each copy of an unrolled loop assigns.  */

  struct scope *scope;
  origin_t origin;
  stmt_vec ahead, top, after; /* Of the loop, of its body, and behind it.  */
  expr_vec accumulators;

  /* The vector loop starts once none of the UNSETTLED tests holds.  If it
     COUNTS_ITERATIONS, it does so in 32 bits.  */
  expr_vec unsettled;
  bool counts_iterations;

  struct memo vectors; /* The vector for each varying variable.  */
  struct memo quiet;   /* The values and masks whose idle lanes are NaNs.  */
  struct expr *dump;   /* Memory for the accesses of idle lanes.  */
  struct expr *tail;   /* If not null, the lanes that have an iteration.  */
};

/* Enter a new SCOPE for the lanes of MASK, whose code goes to BLOCK.  */
void open_scope (struct widener *w, struct scope *scope, stmt_vec *block,
                 struct expr *mask);
void close_scope (struct widener *w);

/* Forget the values of the last statement, and perform the pending stores that
   STMT may need, or all if it is null.  */
void start_statement (struct widener *w, const struct stmt *stmt);

/* Return the active lanes in which the mask TEST holds.  */
struct expr *narrowed_mask (struct widener *w, struct expr *test);

/* Return a new variable that has VALUE from here on.  */
struct expr *hold (struct widener *w, const char *hint, struct expr *value);

/* widen-values.c */

/* Return the type of the vectors that stand for scalars of TYPE.  */
struct type wide_type (const struct widener *w, struct type type);

/* Return the uniform E in a form that cannot overflow, for where no lane may
   need it.  GCC would bound a loop by an overflow that the source avoids.  */
struct expr *speculated (struct expr *e);

/* Return the value of E in each lane.  */
struct expr *widen (struct widener *w, struct expr *e);

/* Return the vector for VAR, which varies.  */
struct expr *vector_for (struct widener *w, struct expr *var);

/* Whether E has a uniform part that may trap, and so needs an active lane.  */
bool needs_active_lane (const struct widener *w, const struct expr *e);

/* Return a new scalar variable that stands for the lanes of E.  */
struct expr *precomputed (struct widener *w, struct expr *e);

/* The function to give expr_rewrite for a struct lane, to get the scalar code
   of that lane.  */
struct lane
{
  struct widener *w;
  int number;
};
struct expr *in_lane (struct expr *e, void *data);

/* Return E, real or not, with a quiet NaN in any idle lane of reals.  */
struct expr *quieted (struct widener *w, struct expr *e);

/* Note that VAR, whose only assignment gives it VALUE, is as quiet as that. */
void pass_on_quietness (struct widener *w, const struct expr *value,
                        struct expr *var);

/* widen-memory.c */

/* Add to the current scope the LOADs that E is sure to touch.  */
void note_sure (struct widener *w, struct expr *e);

/* Whether E is such a LOAD, in this scope or in one around it.  */
bool is_touched_anyway (const struct widener *w, const struct expr *e);

/* Whether neighbouring lanes touch neighbouring elements by LOAD, or one.  */
bool is_contiguous (const struct widener *w, const struct expr *load);

/* Whether LOAD is one access even under a mask.  */
bool has_masked_form (const struct widener *w, const struct expr *load);

struct expr *widen_load (struct widener *w, struct expr *load);
void widen_store (struct widener *w, struct expr *load, struct expr *value);

/* Perform the pending stores that STMT may need, or all if it is null.  */
void flush_stores (struct widener *w, const struct stmt *stmt);

/* Forget the known elements that STMT may overwrite.  */
void forget_elements (struct widener *w, const struct stmt *stmt);

/* tail.c */

/* Whether the last iterations of W's loop can go in a vector too.  */
bool can_mask_tail (const struct widener *w);

/* Have W make the code for such a vector.  */
void start_tail (struct widener *w);

/* Return by how many iterations lane NUMBER is past the first, or for all the
   lanes that times SLOPE, as integers of TYPE.  */
struct expr *lane_number (const struct widener *w, int number);
struct expr *lane_offsets (const struct widener *w, struct type type,
                           int64_t slope);

/* Return the lanes of MASK that may touch memory.  Null stands for all.  */
struct expr *without_spare_lanes (const struct widener *w, struct expr *mask);

/* Return VECTOR, which is LOAD in those lanes, with values in the others.  */
struct expr *fill_spare_lanes (struct widener *w, struct expr *load,
                               struct expr *mask, struct expr *vector);

/* blend.c */

/* Take out of their tests the stores of BLOCK to elements that it writes
   anyway.  */
void unmask_stores (struct job *job, stmt_vec *block);

/* transpose.c */

/* The COUNT neighbouring elements of TYPE, in GROUP, at each lane's address.
 */
struct records
{
  struct type type;
  int count, group;
  struct expr *address[MAX_LANES];
  bool is_dense; /* Each record ends where the next starts.  */
};

/* Set MEMBERS[I] to the vector of element number I of the RECORDS.  */
void load_records (struct widener *w, const struct records *records,
                   struct expr **members);
void store_records (struct widener *w, const struct records *records,
                    struct expr **members);

/* Return the vector whose lane I is the sum of the lanes of VECTORS[I], which
   are integers.  */
struct expr *add_across (struct widener *w, struct expr **vectors);

/* dot.c */

/* If the inner LOOP takes a dot product in each lane, emit its whole vectors,
   leave it with the rest, and return true.  */
bool split_off_dot_products (struct widener *w, struct stmt *loop);

/* pad.c */

/* The function to give expr_rewrite, to keep the unused half of a register
   from raising flags.  */
struct expr *pad_pairs (struct expr *e, void *data);

/* serial.c */

/* Set IS_SERIAL for the statements of BODY, a copy of the loop's, that must
   run lane by lane.  This may reorder BODY.  Return false if they cannot.  */
bool find_serial (struct widener *w, stmt_vec *body, bool *is_serial);

/* Emit such a RUN of statements.  */
void emit_serially (struct widener *w, const stmt_vec *run);

/* The same, even if it only keeps extrema.  */
void emit_lane_by_lane (struct widener *w, const stmt_vec *run);

/* extrema.c */

/* If such a RUN only keeps extrema, emit it in vectors and return true.  */
bool emit_extrema (struct widener *w, const stmt_vec *run);

/* Move to BLOCK the first iterations of LOOP, which must stay scalar.  */
void peel_until_settled (struct widener *w, stmt_vec *block,
                         struct stmt *loop);

#endif
