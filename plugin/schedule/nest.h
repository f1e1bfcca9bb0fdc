/* A nest: the statement instances that are left to schedule at some point of
   the tree, and the dependences that the loops above have not carried.

   Nests are immutable once made.  All is indexed by statement number.  */

#ifndef POLYOPT_SCHEDULE_NEST_H
#define POLYOPT_SCHEDULE_NEST_H

#include "schedule/schedule.h"

typedef uint64_t statement_set;

#define BIT(n) (UINT64_C (1) << (n))

/* Run the next statement with I set to each bit of SET, lowest first.  */
#define FOR_EACH_BIT(i, set)                                                  \
  for (int (i) = next_bit (set, 0); (i) >= 0; (i) = next_bit (set, (i) + 1))

/* Return the lowest bit of SET from FIRST on, or -1.  */
static inline int
next_bit (uint64_t set, int first)
{
  return set >> first ? first + __builtin_ctzll (set >> first) : -1;
}

/* One statement's share in a loop that is still to be placed.  The shares of
   one loop have the same LABEL.  */
struct axis
{
  int label;
  int dim;           /* The counter that it fixes, or -1.  */
  isl_aff *position; /* The iteration in which each instance runs.  */
};

/* A loop: the share in it of each statement.  */
struct loop
{
  struct axis of[MAX_STATEMENTS];
};

struct placed
{
  struct loop loop;
  const struct placed *outer;
};

struct member
{
  isl_set *domain;
  unsigned free_dims; /* The counters that the loops above do not fix.  */
  int n_axes;
  struct axis axis[MAX_DEPTH];
};

/* Transformations that are not to be tried again further down.  */
enum tried
{
  TRIED_SCRATCH_TILES = 1,
  TRIED_BLOCKS = 2,
  TRIED_TIME_TILES = 4,
  TRIED_SPLIT = 8,
  TRIED_PRODUCT = 16,
  TRIED_CACHE_TILES = 32,
  TRIED_COPIES = 128, /* So nothing inside may need memory or threads.  */
  TRIED_SKEW = 64     /* So the counters no longer tell what stands still.  */
};

struct nest
{
  struct schedule *schedule;
  struct scop *scop;
  struct job *job;
  statement_set members;
  const struct member *member[MAX_STATEMENTS];
  isl_map **dependences;            /* As in the scop.  */
  const struct summary **summaries; /* By statement, once they are made.  */
  unsigned tried;
  bool
      leads_strip; /* It fetches the rows of a strip for the turns after it. */

  /* About what part of its statements' instances it has, where the lengths of
     its loops do not tell.  */
  double share;

  const struct placed *placed;   /* The loops above, innermost first.  */
  const struct choice *choice;   /* What they were chosen for, or null.  */
  const struct product *product; /* What it is being made into, or null.  */
  const struct loop *strips;     /* It is within one of these, unless null.  */
  unsigned tiled_depths; /* The loops that have their requested tiles.  */

  /* Parameters that stand for the numbers of the blocks above.  */
  int n_blocks;
  struct expr *block[2];
};

struct nest *nest_of_scop (struct schedule *schedule);
struct nest *nest_subset (const struct nest *nest, statement_set members);

/* Return NEST with only the instances in DOMAINS, where that is not null.  */
struct nest *nest_restrict (const struct nest *nest, isl_set *const *domains);

/* Return the statements of the accesses X and Y of NEST, with only the
   dependences from the first to the second in which those two conflict.  */
struct nest *nest_with_conflicts (const struct nest *nest,
                                  const struct access *x,
                                  const struct access *y);

/* Return what is left inside one iteration of LOOP, or inside SIZE
   consecutive ones.  In the second case LOOP is still to be placed.  */
struct nest *nest_inside (const struct nest *nest, const struct loop *loop);
struct nest *nest_inside_tile (const struct nest *nest,
                               const struct loop *loop, int size);

/* Give statement I of NEST its own member, to be changed.  */
struct member *nest_edit_member (struct nest *nest, int i);

static inline struct statement *
nest_statement (const struct nest *nest, int i)
{
  return nest->scop->statements.at[i];
}

static inline isl_map *
nest_dependence (const struct nest *nest, int source, int sink)
{
  return nest->dependences[source * nest->scop->statements.n + sink];
}

static inline int
nest_depth (const struct nest *nest, int i)
{
  return __builtin_popcount (nest->member[i]->free_dims);
}

static inline bool
is_single (statement_set set)
{
  return set && !(set & (set - 1));
}

static inline int
first_of (uint64_t set)
{
  return __builtin_ctzll (set);
}

/* Return the member with the most loops left, and then the most work.  */
int nest_hottest (const struct nest *nest);

/* Return the most values that counter DIM of statement I takes while the
   others stand still, or INT64_MAX.  */
int64_t max_trips (const struct nest *nest, int i, int dim);

/* Whether statement I depends on itself along counter DIM alone.  */
bool carries_innermost (const struct nest *nest, int i, int dim);

/* Set LOOP to the loop called LABEL.  Return whether each member is in it.  */
bool nest_loop (const struct nest *nest, int label, struct loop *loop);

/* The same, for the loop that follows counter DIM of statement I.  */
bool nest_loop_of_dim (const struct nest *nest, int i, int dim,
                       struct loop *loop);

/* Return the loop of counter DIM of statement I alone.  */
struct loop loop_of_dim (const struct nest *nest, int i, int dim);

/* Return LOOP with the members of NEST SHIFT iterations later.  */
struct loop loop_shifted (const struct nest *nest, struct loop loop,
                          int shift);

/* Return the position in LOOP, divided by SIZE, of each instance of NEST.  */
__isl_give isl_union_pw_aff *
loop_positions (const struct nest *nest, const struct loop *loop, int size);

/* Return { [d] }: how many iterations of LOOP apart the PAIRS of instances of
   statements I and J are.  */
__isl_give isl_set *loop_distances (const struct loop *loop, int i, int j,
                                    __isl_take isl_map *pairs);

/* Whether no dependence of NEST runs backward in LOOP.  */
bool loop_keeps_order (const struct nest *nest, const struct loop *loop);

/* The same, but a reduction may combine its values in any order.  */
bool loop_is_legal (const struct nest *nest, const struct loop *loop);

/* Whether statement J depends on statement I in another iteration of LOOP.  */
bool loop_carries (const struct nest *nest, const struct loop *loop, int i,
                   int j);

/* Whether each dependence of NEST stays within one iteration of LOOP.  */
bool loop_is_parallel (const struct nest *nest, const struct loop *loop);

#endif
