/* The cost model: strides, the costs of inner loops, and expected gains.  */

#ifndef POLYOPT_SCHEDULE_COST_H
#define POLYOPT_SCHEDULE_COST_H

#include "schedule/nest.h"

enum
{
  /* The cost of an instance is in such parts of a cycle.  */
  COST_SCALE = 16,

  /* The most iterations that are jammed together.  */
  MAX_JAM = 8
};

/* How an access moves with each step of a counter.  */
enum stride
{
  STRIDE_NONE,
  STRIDE_UNIT,  /* To the next element, or to the one before.  */
  STRIDE_SHORT, /* Within a cache line.  */
  STRIDE_LONG
};

enum stride access_stride (const struct access *access, int dim);

/* If STMT sets a scalar, have its copies be contiguous along counter DIM.  */
void prefer_contiguous (const struct statement *stmt, int dim);

/* Return the counters on which ACCESS depends.  */
unsigned access_dims (const struct access *access);

/* Return the counters on which E, a part of STMT, depends.  */
unsigned expr_dims (const struct statement *stmt, const struct expr *e);

/* Return the most values that counter DIM of statement I takes while the
   others stand still, or INT64_MAX.  */
int64_t max_trips (const struct nest *nest, int i, int dim);

int count_accesses (const struct nest *nest);

/* Return how costly NEST would be with the loop of ROW innermost.  */
int inner_cost (const struct nest *nest, const struct row *row);

/* Whether GCC can vectorise statement I along DIM, dependences aside.  */
bool suits_vectors (const struct nest *nest, int i, int dim);

/* Return about how long an instance of statement I takes.  */
int instance_cost (const struct nest *nest, int i, bool in_register_tiles);

/* Expect GAIN of NEST.  Return null if its statement cannot have the work, or
   if that statement does not matter.  */
struct gain *expect_work (const struct nest *nest, struct gain gain);

/* Expect statement I to gain by KIND, given enough work in its loops DIMS and
   enough iterations in each of LONG_DIMS.  Return as expect_work does.  */
struct gain *expect_gain (const struct nest *nest, enum gain_kind kind, int i,
                          unsigned dims, unsigned long_dims);

/* Note what NEST gains by having ROW as its innermost loop.  */
void assess_inner_loop (const struct nest *nest, const struct row *row);

#endif
