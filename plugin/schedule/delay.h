/* Delaying the updates of a nest that is led by data.

   The outermost loop runs in order, in blocks of steps.  The loops over the
   columns are cut at the edge of the current block.  Their iterations before
   the edge, the panel, run at once.  The others are delayed, and run as one
   batch when the block ends, a step is skipped, or the loop stops.  */

#ifndef POLYOPT_SCHEDULE_DELAY_H
#define POLYOPT_SCHEDULE_DELAY_H

#include "model/envelope.h"

struct delay
{
  const struct region *region;
  struct scop *scop; /* Of its envelope.  */

  /* Loops of the region.  NEST is directly in OUTER.  The first of the CUTS is
     NEST or directly in that.  Any others are innermost loops beside NEST, and
     have its guard.  */
  const struct step *outer, *nest;
  step_vec cuts;

  /* The depth of the loop in NEST that is not cut, and counts the rows.  */
  int row;

  /* Unless this is 0, so many steps of OUTER store nothing and decide whether
     NEST runs.  The guard makes sure that it does so the first time.  */
  int n_deciding;

  /* The edge is so far past the first step of the next block.  */
  int64_t shift;

  /* The statements in the CUTS, and the one in three loops that stores.  */
  statement_vec statements;
  const struct statement *update;

  /* Their reads that are the same for each column.  These are not delayed, but
     saved for each step and row.  */
  access_vec saved;

  /* If not null, this step exchanges two values of subscript SWAPPED of the
     array that is updated.  The rows of what is saved change places too.  */
  const struct step *swap;
  int swapped;
  const struct poly *fixed_row; /* That subscript of its target.  */
};

/* Return a delay for REGION that has passed check_delay, or null.  */
struct delay *plan_delay (struct job *job, const struct region *region);

/* Return whether DELAY leaves the results of the source as they are.  */
bool check_delay (const struct delay *delay);

/* Return the depth of the cut loop of DELAY around STMT, or 0 for none.  */
int column_of (const struct delay *delay, const struct statement *stmt);

bool is_cut (const struct delay *delay, const struct step *step);

/* Return the instances of STMT, one of DELAY's, that are delayed in a block
   whose steps come before END, which is a parameter.  */
__isl_give isl_set *delayed_instances (const struct delay *delay,
                                       const struct statement *stmt,
                                       struct expr *end);

/* Whether what DELAY saves of READ is kept for each row.  */
bool is_saved_by_row (const struct delay *delay, const struct access *read);

/* Return OFFSET, and set *SCALE, if the swapped subscript of the update is
   SCALE times the counter of the rows plus that invariant.  Else return null.
 */
const struct poly *row_offset (const struct delay *delay, int64_t *scale);

/* Return subscript D of ACCESS, which may choose its row from a table.  */
const struct poly *subscript_of (const struct access *access, int d);

#endif
