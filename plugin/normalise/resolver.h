/* The state of resolve_indices, which its files share.  */

#ifndef POLYOPT_NORMALISE_RESOLVER_H
#define POLYOPT_NORMALISE_RESOLVER_H

#include "ir/poly.h"
#include "ir/region.h"
#include "job.h"

struct preload
{
  struct expr *source; /* The lifted scalar.  */
  struct expr *load, *var;
};

/* Where steps go, and what surrounds them.  */
struct place
{
  step_vec *steps;
  int depth;
  bool depends_on_data;

  /* The place of the loop around, if any, and its guard there.  */
  const struct place *outer;
  struct expr *guard;
};

/* A scalar is set to VALUE in STEPS, where GUARD holds.  */
struct definition
{
  struct expr *value, *guard;
  const step_vec *steps;
};

struct resolver
{
  struct job *job;
  struct ir *ir;
  int n_lifted; /* How many variables the lifted region has.  */
  bool *varies; /* By lifted variable: optimism about it was wrong.  */
  struct expr **partner; /* By lifted variable: the other end of its row.  */
  bool must_restart, is_led_by_data, is_solver;

  /* These belong to one walk.  */
  struct expr **value; /* By lifted variable: what stands for it, or null.  */
  expr_vec resolved;   /* Those that have a value, oldest first.  */
  struct definition *computed;  /* By lifted variable.  */
  expr_vec stand_ins, initials; /* Of the loops that are open.  */
  expr_vec stores;
  VEC (struct preload) preloads;
  step_vec *preload_steps; /* By lifted variable.  */
};

/* Have VALUE stand for the lifted VAR.  */
void bind_value (struct resolver *r, struct expr *var, struct expr *value);

/* Start again, without optimism about VAR.  */
void retract (struct resolver *r, struct expr *var);

/* Return a step that preloads LOAD, in place of STEP.  */
struct step *add_preload (struct resolver *r, const struct step *step,
                          struct expr *guard, struct expr *load,
                          struct place place);

/* uniform-rows.c */

/* STEP has loaded one end of a row, and the other is known.  Take every row
   to be as long as the first, and leave where one is not.  That tells nothing
   of the earlier end where it is loaded alone.  */
void assume_uniform_rows (struct resolver *r, const struct step *step,
                          struct expr *guard, struct place place);

/* If AGAIN, a loop's test, depends on the two ends of a row, as those of a
   vector in a vector, start again with the rows taken to be uniform.  */
void try_uniform_rows (struct resolver *r, struct expr *again);

/* overwritten.c */

/* Retract each preload that a store of the walk looks to overwrite.  */
void check_preloads (struct resolver *r);

#endif
