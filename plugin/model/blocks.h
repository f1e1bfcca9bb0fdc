/* Cutting the assignments of a region into statements.

   One statement for each assignment gives the scheduler the most freedom, and
   costs isl time that grows as the square of their number.  So a long run of
   assignments is one block, and so is every run in a large region.  */

#ifndef POLYOPT_MODEL_BLOCKS_H
#define POLYOPT_MODEL_BLOCKS_H

#include "ir/region.h"

struct blocks;

/* Cut REGION.  Unless it MAY_MERGE, each block has one assignment.  */
const struct blocks *find_blocks (const struct region *region, bool may_merge);

/* Return the end of the block of STEPS that starts at number FIRST, which is
   an assignment.  Preloads and exits may lie between its assignments.  */
int end_of_block (const struct blocks *blocks, const step_vec *steps,
                  int first);

/* Whether VAR, a scalar, is only used by STEPS from FIRST to before END.  */
bool is_local_to (const struct blocks *blocks, const struct expr *var,
                  const step_vec *steps, int first, int end);

#endif
