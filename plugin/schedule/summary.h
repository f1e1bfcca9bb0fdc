/* What one instance of a statement does, as far as its speed goes.  This is
   worked out once, so that trying a loop order needs no isl.  */

#ifndef POLYOPT_SCHEDULE_SUMMARY_H
#define POLYOPT_SCHEDULE_SUMMARY_H

#include "schedule/motion.h"

enum operation_kind
{
  OPERATION_SIMPLE,
  OPERATION_REAL,
  OPERATION_DIVISION, /* Of reals, or a square root.  */
  OPERATION_SCALAR,   /* It has no vector form.  */
  OPERATION_BRANCH
};

/* So many INSTRUCTIONS on values of BITS, which depend on the counters DIMS.
 */
struct operation
{
  enum operation_kind kind;
  unsigned dims;
  int bits;
  bool is_conditional;
  int instructions;
  int scalar_surplus; /* What scalar code takes beyond those.  */
  bool is_extremum;   /* It is a call of fmin or fmax that updates a total.  */
  bool is_pinned;     /* GCC cannot move it out of the source's loop.  */
  int count;          /* How many operations take those instructions.  */
  bool is_serial; /* It is part of a scattered update, and has no lanes.  */
};

/* One element that a statement reads, or writes, or both.  */
struct reference
{
  const struct access *access;
  unsigned dims;
  unsigned irregular_dims; /* Those of DIMS along which it has no stride.  */
  int bytes;

  /* Its subscripts are loaded as they are, or it is such a subscript.  Each
     lane then finds its address by itself.  */
  bool is_indirect, is_index;
  bool has_increment; /* It walks a vector by a step that is a parameter.  */
  bool is_serial;     /* Its array has scattered stores.  */
  bool is_read, is_written;

  /* Only some instances perform it.  Even so it may stay in a variable if it
     IS_INITIALISED, by another statement that always stores it.  */
  bool is_conditional, is_initialised;
  int64_t stride[MAX_DEPTH]; /* In bytes, without its sign.  */

  /* How many references, with itself, are in the same cache line or so.  */
  int neighbours;

  /* Whether it is the first of those at constant distances.  If so, by how
     much those differ in each subscript, and whether one is written.  */
  bool leads, leads_store;
  int64_t spread[MAX_RANK];

  /* Another reference to its array is at no constant distance.  */
  bool has_rival;
};

struct summary
{
  assignment_vec body; /* As most instances run it.  */
  VEC (struct operation) operations;
  VEC (struct reference *) references;
  int instructions; /* Of all the operations.  */

  /* The counters along which GCC's vectoriser would give up, or gain little.
   */
  unsigned resists_gcc;
  unsigned incremented_dims; /* Likewise, unless their increments are 1.  */
  bool has_pinned_call;
  bool sums_differences; /* Of bytes, for which GCC has one instruction.  */
  int slp_lanes;         /* Those that GCC gives one instance, or 1.  */

  /* The counters that move a subscript within a window around an outer one.
     Their loops are likely to be short.  */
  unsigned window_dims;
};

const struct summary *summary_of (const struct nest *nest, int i);

/* The same, for the instances in which TEST is known to hold.  */
const struct summary *summary_assuming (const struct nest *nest, int i,
                                        struct expr *test);

int count_accesses (const struct nest *nest);

/* Whether statement I does something that has no vector form.  */
bool has_scalar_operation (const struct nest *nest, int i);

/* Whether GCC can vectorise statement I along DIM, dependences aside.  */
bool suits_vectors (const struct nest *nest, int i, int dim);
bool suits_vectors_at_unit_increments (const struct nest *nest, int i,
                                       int dim);

/* Whether statement I of NEST is a reduction to one scalar.  */
bool is_total (const struct nest *nest, int i);

/* Return the body of STMT, as it is once the flags that steer the extrema of
   its loop have settled.  */
assignment_vec steady_body (const struct nest *nest,
                            const struct statement *stmt);

/* Return how many lanes GCC finds within BODY, or 1.  */
int slp_lanes (const struct target *target, const assignment_vec *body);

/* Whether BODY only adds the absolute difference of two bytes to a sum.  */
bool sums_differences (const assignment_vec *body);

/* Return the running extrema of a loop, or null if it has other recurrences
   in variables, or none.  BODY and DIMS are as below.  */
const struct extrema *extrema_of_loop (const struct nest *nest,
                                       statement_set body, const short *dims);

/* Return how many cycles each iteration of a loop must wait for the one
   before.  Its BODY is those members of NEST, and it runs along counter
   DIMS[I] of statement I.  */
double recurrence_latency (const struct nest *nest, statement_set body,
                           const short *dims);

#endif
