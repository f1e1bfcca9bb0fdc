/* A region: a sequence of loop nests, as the front end lifts it.

   Every step has a guard, relative to one iteration of the loop around it.
   A loop is "do BODY while (AGAIN)", so the steps after a test at the top
   have that test in their guards.  */

#ifndef POLYOPT_IR_REGION_H
#define POLYOPT_IR_REGION_H

#include "ir/expr.h"
#include "reasons.h"

enum step_kind
{
  STEP_ASSIGN,  /* Set TARGET, a scalar or a LOAD, to VALUE.  */
  STEP_LOOP,    /* Run LOOP.  */
  STEP_LEAVE,   /* Leave the region: the guard must prove that none does.  */
  STEP_PRELOAD, /* Load TARGET from VALUE, which nothing overwrites.  */
};

/* What a LEAVE stands for.  */
enum leave_kind
{
  LEAVE_BY_BRANCH,      /* A branch of the source.  */
  LEAVE_IF_STRIDED,     /* The kernel is made for contiguous arrays.  */
  LEAVE_IF_JAGGED,      /* The kernel is made for rows of one length.  */
  LEAVE_IF_RAGGED,      /* The kernel is made for whole blocks.  */
  LEAVE_IF_OTHER_STRIDE /* Or multiplier.  Another version may suit it.  */
};

/* The BYTES that exist if a load does not fault, which is OFFSET bytes into
   them.  */
struct record
{
  int64_t offset, bytes;
};

typedef VEC (struct step *) step_vec;

struct step
{
  enum step_kind kind;
  origin_t origin;
  struct expr *guard;
  struct expr *target, *value;
  struct region_loop *loop;

  /* VALUE is a LOAD that cannot fault, even where the guard is false.  */
  bool is_safe;
  /* That is so only once the guard has asked the system.  */
  bool is_probed;
  /* VALUE is a LOAD of a member of this record.  */
  struct record record;
  /* VALUE is a LOAD of something that the region is known not to write.  */
  bool is_unclobbered;
  /* VALUE is a LOAD that the source performs only if it gets here in the first
     iteration of every loop.  */
  bool is_first_only;
  /* Of a preload: the earlier ones that a store may change, and from which the
     source computes whether or where to load.  Whether a loop loads any such
     value.  */
  expr_vec steered_by;
  bool is_steered_in_loop;
  enum leave_kind leaves;
  /* This step makes up a memmove, so it must not read what it wrote.  */
  bool is_move;
  /* TARGET and VALUE are LOADs that change places.  Only fuse_swaps makes such
     a step.  */
  bool is_swap;

  /* In an envelope: the step that this stands for, and whether that may not
     run where this does.  */
  const struct step *original;
  bool is_speculated;

  /* Of a store: the groups of the loads that have moved past it.  The model
     must find each in another array, for the guard to tell them apart.  */
  VEC (int) overtaken_by;
};

/* A scalar that starts a loop as INITIAL and its next iteration as NEXT.  */
struct carried
{
  struct expr *var, *initial, *next;
};

struct region_loop
{
  origin_t origin; /* Its test, if the source has it as a loop.  */
  step_vec body;
  struct expr *again;

  /* Only until resolve_indices.  */
  VEC (struct carried) carried;

  /* Only from then on: COUNTER starts at FIRST and steps by one.  */
  struct expr *counter, *first;

  /* Unless this invariant is null, COUNTER starts at zero and steps by it
     instead.  The model takes it for any value, which is right only once
     `untile' has removed the loop.  */
  struct expr *stride;

  /* It runs over one block of a loop whose counter the source divides.  */
  bool is_strip;

  /* The source has it as a call, such as one of memset.  */
  bool is_call;

  /* If not null, the loop may stop while AGAIN still holds.  Each iteration
     sets this scalar to whether another follows.  In a solver, no step runs
     unless it holds.  */
  struct expr *goes_on;

  /* If not null, no step runs unless COUNTER lies between these scalars.  */
  struct expr *row_first, *row_last;
};

struct region
{
  struct ir *ir;
  step_vec body;
  expr_vec inputs;

  /* Scalars that the last steps assign, for the code after the region.  */
  expr_vec outputs;

  /* Where errno is, if a call may set it, and otherwise null.  */
  struct expr *errno_address;

  /* GCC can tell its arrays apart.  Only the estimate relies on this.  */
  bool has_distinct_arrays;

  /* Its outermost loops will run in their own order, so data may stop them,
     and may choose the elements that a step touches.  */
  bool is_led_by_data;

  /* It is for a device, and as normalise/solver.h says.  */
  bool is_solver;

  /* Each pointer to a row that it may load is known to exist.  */
  bool has_readable_rows;
};

/* Whether it is for the guard to find out that the tables of rows exist.  */
static inline bool
probes_tables (const struct region *region)
{
  return region->is_solver && region->has_readable_rows;
}

struct step *step_append (step_vec *steps, enum step_kind kind,
                          origin_t origin, struct expr *guard);
struct step *step_append_assign (step_vec *steps, origin_t origin,
                                 struct expr *guard, struct expr *target,
                                 struct expr *value);

/* Return a REGION that can be changed without changing the original.  */
struct region *copy_region (const struct region *region);

/* Apply expr_rewrite to each expression of STEP and of the steps in it.  */
void step_rewrite (struct step *step,
                   struct expr *(*replace) (struct expr *, void *),
                   void *data);
void step_replace (struct step *step, struct expr *from, struct expr *to);

/* Whether STEP itself, not counting those in it, evaluates PART.  */
bool step_reads (const struct step *step, const struct expr *part);

/* Return the conjuncts of CONDITION that are static, or else the others.  */
struct expr *conjuncts_that_are (struct expr *condition, bool are_static);

/* Whether an expression of STEP itself has reached MAX_EXPR_SIZE.  */
bool step_is_too_large (const struct step *step);

#endif
