/* A new order for the statements of a model, as an isl schedule tree.

   Each band has one member, and so is one loop.  Above each band is a mark
   that says what the loop is for, and what is known of its iterations.  */

#ifndef POLYOPT_SCHEDULE_SCHEDULE_H
#define POLYOPT_SCHEDULE_SCHEDULE_H

#include "model/scop.h"

enum mark_kind
{
  MARK_LOOP,
  MARK_TILES, /* A loop over tiles of SIZE iterations.  */

  /* A loop around one of SIZE iterations, which is to be unrolled.  */
  MARK_JAM,

  /* Not on a band of its own: all below is one register tile of PRODUCT.  */
  MARK_REGISTER_TILE,

  /* Nor this: all below is cut into the tasks of THREADING.  */
  MARK_THREADS,

  /* Nor this: all below runs in each work-item of LAUNCH.  */
  MARK_LAUNCH
};

struct mark
{
  enum mark_kind kind;
  const char *name;
  int size;
  int unroll; /* Copies of the body that an innermost loop should have.  */

  /* Of a loop: LOOP, for NEST.  It runs so many COPIES of so many LANES at
     once, unless those are 0.  */
  const struct nest *nest;
  const struct loop *loop;
  int lanes, copies;
  bool is_diagonal; /* It also runs backward along the loop around it.  */

  /* Of the tiles of a jam, and of the loop over one.  The copies are ragged if
     they do not start and end together.  */
  bool is_jammed, is_ragged;

  const struct product *product;
  const struct threading *threading;
  const struct launch *launch;

  /* Of a loop around launches: it ends once this scalar is false, unless that
     is null.  */
  struct expr *goes_on;

  /* Of a loop in a work-item: the stores whose one element stays in a variable
     throughout, and what each tile reads from local memory.  */
  access_vec held;
  VEC (const struct local_tile *) local_tiles;

  /* check_schedule finds these.  */
  bool is_innermost;
  bool is_parallel;
  bool is_outermost_parallel;
  statement_vec reductions; /* If any, it is parallel but for these.  */
  int64_t min_distance;     /* If not: none that it carries is shorter.  */

  /* Of a loop with lanes: the arrays through which it may carry some.  */
  VEC (const struct array *) carried;
};

/* The ways in which a schedule may beat the source.  */
enum gain_kind
{
  GAIN_REGISTER_TILES,
  GAIN_TIME_TILES,
  GAIN_CACHE_TILES,
  GAIN_INTERCHANGE,
  GAIN_JAM,
  GAIN_FUSION,
  GAIN_VECTORS,
  GAIN_THREADS,
  GAIN_DEVICE,
  GAIN_LOCAL_TILES,
  GAIN_REQUEST,
  GAIN_KINDS
};

/* STMT runs faster by KIND.  This is for the user: the estimate decides.  */
struct gain
{
  enum gain_kind kind;
  const struct statement *stmt;
};

struct schedule
{
  struct scop *scop;
  isl_schedule *tree;
  const struct form *form, *source_form;
  uint64_t hot; /* The statements whose speed matters, by bit.  */
  VEC (struct gain) gains;
  VEC (const struct threading *) threadings;
  VEC (const struct launch *) launches;

  /* From check_schedule: the reductions that run in another order, by bit.  */
  uint64_t reordered;
};

/* Return a schedule for SCOP, or null.  It is not to be trusted until
   check_schedule has passed it.  */
struct schedule *schedule_scop (struct scop *scop);

/* Return whether SCHEDULE runs each instance once, and keeps every dependence.
   Note in its marks what each loop carries.  */
bool check_schedule (struct schedule *schedule);

/* Return what NODE, a mark, says.  */
struct mark *mark_of_node (__isl_keep isl_schedule_node *node);

#define REDUCTION_NONE OP_CONST

/* Return the operation by which STMT combines a value into its target in
   whatever order, or REDUCTION_NONE if it does not.  */
enum op reduction_op (const struct job *job, const struct statement *stmt);

/* Return the operation by which all that access ARRAY, among the statements
   whose bits are in STATEMENTS, combine values into it.  Return REDUCTION_NONE
   if any does something else with it.  */
enum op shared_reduction (const struct job *job, const struct array *array,
                          uint64_t statements);

/* Whether A and B can depend on each other only by scalars, and by elements
   that each of them spells alike.  */
bool depends_by_variables (const struct statement *a,
                           const struct statement *b);

/* Return E, the update of a reduction, such that its operation cannot
   overflow.  In another order it might, where the source's did not.  */
struct expr *without_overflow (struct expr *e);

bool has_gain (const struct schedule *schedule, enum gain_kind kind);
const char *gain_name (enum gain_kind kind);
void schedule_print (FILE *file, const struct schedule *schedule);

#endif
