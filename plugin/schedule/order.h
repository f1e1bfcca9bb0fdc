/* Choosing the order of a nest's loops, and which have lanes and copies.  */

#ifndef POLYOPT_SCHEDULE_ORDER_H
#define POLYOPT_SCHEDULE_ORDER_H

#include "schedule/estimate/form.h"

/* A way to run the loops of statement HOTTEST, and with it of its nest.  */
struct choice
{
  int hottest, n;
  statement_set
      deepest; /* It suits these together; a part may want another.  */
  int label[MAX_DEPTH]; /* Outermost first.  */

  /* The loop at VECTOR, unless that is -1, has so many COPIES of so many
     LANES. Those inside it keep the order of the source.  */
  int vector, lanes, copies;

  /* The loop at JAM, unless that is -1, is unrolled by FACTOR and jammed.  */
  int jam, factor;

  bool has_vectors; /* Its own, or GCC's.  */
  double cost;      /* As against the order of the source.  */
};

/* Return the choice for NEST that has the best estimate, and is legal.  If
   FIRST is not null it starts with that loop.  Return null if the members of
   NEST share no loop that may come first.  */
const struct choice *choose_loops (const struct nest *nest,
                                   const struct loop *first);

/* Return what is left of CHOICE inside its first loop.  */
const struct choice *inner_choice (struct job *job,
                                   const struct choice *choice);

/* Set LOOP to the outer loop of the best choice for NEST.  Return false if
   there is none.  */
bool choose_outer_loop (const struct nest *nest, struct loop *loop);

/* Whether the iterations of LOOP, the outer one of NEST, can be lanes.  */
bool loop_takes_lanes (const struct nest *nest, const struct loop *loop);

/* Return how many lanes the loop of NEST with LABEL has room for, or can
   fill.  */
int count_lanes (const struct nest *nest, int label);

/* Whether FORM beats the best choice for NEST.  The dump calls it NAME.  */
bool form_pays (const struct nest *nest, const struct form *form,
                const char *name);

/* Whether register tiles for P beat the best choice for its NEST.  */
bool product_pays (const struct nest *nest, const struct product *p);

#endif
