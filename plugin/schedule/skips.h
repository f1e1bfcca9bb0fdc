/* Tests on data by which the source skips whole loops.

   The model has such a test in each instance.  A kernel that does not make it
   outside those loops takes as long however few instances pass, and the source
   does not.  So the guard samples the test, or else it must stay outside.  */

#ifndef POLYOPT_SCHEDULE_SKIPS_H
#define POLYOPT_SCHEDULE_SKIPS_H

#include "schedule/estimate/form.h"

struct skip
{
  struct expr *test;
  unsigned dims; /* The counters on which it depends.  */

  /* The test in a form that is safe before the nest, or null.  DEFINITIONS set
     its scalars, in order.  Copies of their values would multiply along a
     chain, and a real might round in another way in each.  */
  struct expr *sample;
  assignment_vec definitions;

  /* The nest may compute what it tests, so a sample says little.  */
  bool may_change;

  /* It reads only memory that the region does not write.  */
  bool is_fixed;

  const struct summary *passed; /* Of an instance that does not make it.  */
};

/* Return the test that skips the inner loops of statement I, or null.  */
const struct skip *skip_of (const struct nest *nest, int i);

/* Return a loop within FORM that runs statement I and skips less than the
   source does, or null.  */
const struct form *loop_losing_skip (const struct form *form, int i);

/* Return the summary of statement I in a loop along DIM, or in LOOP, without
   any test that is made outside that.  */
const struct summary *summary_along (const struct nest *nest, int i, int dim);
const struct summary *summary_in (const struct form *loop, int i);

#endif
