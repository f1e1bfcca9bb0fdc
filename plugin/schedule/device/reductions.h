/* Reductions over the grid of a launch.

   Each work-item gathers a result of its own, from the identity.  Those are
   combined in an order that depends only on the shape of the grid.  */

#ifndef POLYOPT_SCHEDULE_DEVICE_REDUCTIONS_H
#define POLYOPT_SCHEDULE_DEVICE_REDUCTIONS_H

#include "schedule/nest.h"

enum update_kind
{
  UPDATE_BY_OPERATION, /* The statement applies OP, in whatever order.  */
  UPDATE_EXTREMUM,     /* It keeps the least or the greatest real TERM.  */
  UPDATE_FLAG          /* It stores TERM, a constant.  */
};

/* What a statement does to its target, where MASK holds.  */
struct update
{
  enum update_kind kind;
  enum op op;
  struct expr *mask, *term;
  bool needs_numbers; /* A TERM that is a NaN is not just skipped.  */
};

/* The statements UPDATES, which are all like UPDATE, have the one element that
   WRITE has.  */
struct reduction
{
  statement_set updates;
  const struct update *update;
  struct access *write;
};

typedef VEC (struct reduction *) reduction_vec;

/* Return what STMT does, or null if its instances must keep their order.  */
const struct update *update_of (struct job *job, const struct statement *stmt);

/* Whether STMT and OTHER may take turns at one element in any order.  */
bool update_alike (struct job *job, const struct statement *stmt,
                   const struct statement *other);

/* Return the reductions that a launch of NEST could have.  */
reduction_vec find_reductions (const struct nest *nest);

/* Return NEST without the dependences within each of REDUCTIONS.  */
const struct nest *nest_without (const struct nest *nest,
                                 const reduction_vec *reductions);

#endif
