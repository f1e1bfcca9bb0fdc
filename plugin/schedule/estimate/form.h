/* The form of some loops: what the estimate needs to know of them.  The source
   has one, as has each candidate, and the finished schedule.  */

#ifndef POLYOPT_SCHEDULE_ESTIMATE_FORM_H
#define POLYOPT_SCHEDULE_ESTIMATE_FORM_H

#include "schedule/product.h"
#include "schedule/summary.h"

/* A loop, or the root of all.  */
struct form
{
  const struct nest *nest; /* What it runs, or more.  */
  const struct form *outer;
  VEC (struct form *) inner;
  statement_set members; /* All that are within it.  */
  statement_set own;     /* Those that are in no inner loop.  */
  statement_set peeled;  /* Of OWN: borders that few iterations run.  */

  int label;
  short dim[MAX_STATEMENTS]; /* The counter that it follows, or -1.  */

  /* Each iteration covers a TILE of values, or else so many COPIES of so many
     LANES, or one if these are 0.  */
  int tile, lanes, copies;
  bool is_by_gcc; /* It is GCC that vectorises or jams it.  */
  bool is_source;
  bool reloads; /* Its recurrence goes through memory.  */

  /* How many tests of its counter the source has, that the model does not.  */
  int clips;
  bool is_ragged;   /* The jammed copies do not start and end together.  */
  bool is_diagonal; /* It also runs backward along the loop around it.  */
  bool is_threaded; /* All within is shared among the threads.  */

  /* If not null, this stands for all the loops of a product.  */
  const struct product *product;
};

/* Return a new form within OUTER, or a root if that is null.  */
struct form *new_form (const struct nest *nest, struct form *outer);

/* Put statement I of its nest in FORM itself.  */
void add_to_form (struct form *form, int i);

/* Return how many values of its counter one iteration of FORM covers.  */
static inline int
form_width (const struct form *form)
{
  return form->tile ? form->tile
                    : (form->lanes ? form->lanes : 1)
                          * (form->copies ? form->copies : 1);
}

/* Give lanes to the innermost loops within FORM that GCC will vectorise, in
   the source if IS_SOURCE and otherwise in a kernel.  */
void apply_gcc_vectors (struct form *form, bool is_source);

/* Return the widest or the narrowest of the values of statement I of NEST that
   vary with counter DIM, in bits.  */
int extreme_bits (const struct nest *nest, int i, int dim, bool widest);

/* Return the form of the source, or of the schedule, of which NEST is all.  */
const struct form *form_of_source (const struct nest *nest);
const struct form *form_of_schedule (const struct nest *nest,
                                     __isl_keep isl_schedule *tree);

/* Return the form within ROOT that has statement I as its own, or null.  */
const struct form *innermost_form (const struct form *root, int i);

/* Return the loop with lanes that is FORM or is around it, or null.  */
const struct form *vector_form (const struct form *form);

/* Whether the iterations of VECTOR that fill no vector go in a masked one.  */
bool masks_tail (const struct form *vector);

#endif
