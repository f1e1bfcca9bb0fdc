/* The ways to schedule one component of a nest.

   Each plan_ function returns null if its way does not apply, or would not
   pay.  It has no effect until its plan is applied.  */

#ifndef POLYOPT_SCHEDULE_STRATEGIES_H
#define POLYOPT_SCHEDULE_STRATEGIES_H

#include "schedule/order.h"
#include "schedule/tree.h"

enum
{
  /* The steps of a factorisation that make one block.  */
  BLOCK_SIZE = 48,

  /* The most iterations that are jammed together.  */
  MAX_JAM = 8,

  /* Tiles for transposed accesses are this many iterations square.  */
  TRANSPOSE_TILE = 64,

  /* An anti-diagonal crosses this many rows.  With 64 bytes for each cell, it
     fits the first cache.  */
  DIAGONAL_TILE = 512
};

/* Run one statement, which accumulates independent results from operands
   that they share, in register tiles.  */
const struct plan *plan_product (const struct nest *nest);

/* Tile the parallel loops around a product and the statements with which it
   shares scalars, so that those need only a tile's worth of storage.  */
const struct plan *plan_scratch_tiles (const struct nest *nest);

/* Cut the loop along which a factorisation accumulates into blocks, and run
   most of each block as a product.  */
const struct plan *plan_blocks (const struct nest *nest);

/* Skew and tile a loop that sweeps the same arrays again and again.  */
const struct plan *plan_time_tiles (const struct nest *nest);

/* Run a recurrence in two dimensions by anti-diagonals, in lanes.  */
const struct plan *plan_diagonals (const struct nest *nest);

/* Move outward the loop in which each result gathers from earlier ones.  */
const struct plan *plan_right_looking (const struct nest *nest);

/* Whether the innermost loop of statement I reads the results of NEST.  */
bool gathers_results (const struct nest *nest, int i);

/* These take a nest whose outer loop is to be LOOP.  */

/* Unroll LOOP by FACTOR, and jam the copies into the loops inside.  */
const struct plan *plan_jam (const struct nest *nest, const struct loop *loop,
                             int factor);

/* Split LOOP at the one iteration that keeps the others from being parallel.
   Unless FOR_THREADS, that pays only in an innermost loop.  */
const struct plan *plan_split (const struct nest *nest,
                               const struct loop *loop, bool for_threads);

enum
{
  SPLIT_PARTS = 3
};

/* Return whether such a split exists.  If so, set PARTS to what comes before,
   at and after that iteration.  */
bool split_loop (const struct nest *nest, const struct loop *loop,
                 struct nest **parts);

/* Place LOOP, the first of CHOICE unless that is null, and schedule what is
   inside.  This always applies.  */
const struct plan *plan_loop (const struct nest *nest, const struct loop *loop,
                              const struct choice *choice);

/* Have isl's scheduler find loops for NEST that may be placed in any order.
   Return NEST with those as its axes, or null if it finds fewer than the
   hottest statement has, or they leave a cycle of statements.  */
struct nest *find_permutable_band (const struct nest *nest);

#endif
