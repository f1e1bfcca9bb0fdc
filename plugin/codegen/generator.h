/* What the parts of the code generator share.

   It walks the schedule tree from the root.  Each outer loop that it emits
   turns its counter into a parameter, so that isl sees only small problems
   without the divisions of tiling.  isl's AST generator makes the innermost
   loops, whose bounds must be exact.  */

#ifndef POLYOPT_CODEGEN_GENERATOR_H
#define POLYOPT_CODEGEN_GENERATOR_H

#include "codegen/codegen.h"
#include "guard/interval.h"
#include "scan/ast.h"
#include "scan/extent.h"
#include "schedule/product.h"

/* Scratch memory: POINTER is to hold the product of FACTORS in bytes, or as
   much as any other request for the same pointer.  If IS_PRIVATE, each thread
   has its own.  If it GROWS, only the sizes of the loops bound it.  */
struct request
{
  struct expr *pointer;
  expr_vec factors;
  bool is_private, grows;
};

/* What the latest copy statement of one side of a product has packed.  */
struct panels
{
  struct expr *buffer;
  struct expr *first;   /* The number of the tile of the first panel.  */
  struct expr *updates; /* How many sets of operands each panel has.  */
  bool is_kept;         /* No other copy statement may use BUFFER.  */

  /* Of ragged rows: the box around their updates, and its extents.  */
  isl_set *box;
  struct extent extent[MAX_DEPTH];
};

struct generator
{
  struct job *job;
  struct ir *ir;
  struct scop *scop;
  const struct schedule *schedule;
  struct guard *guard;

  struct storage *storage; /* By array.  */
  VEC (struct request) requests;
  struct panels panels[SIDES];

  /* What the guard estimates for this call, or null if it does not.  */
  struct expr *source_ticks, *kernel_ticks;

  struct expr *threads, *team;
  struct expr *private_bytes; /* The scratch memory of each thread.  */
  struct partial *partials;   /* By array.  */

  struct device *device; /* Null if the loops run on the host.  */
};

/* How far the walk has come in numbering the stages of a pipeline.  */
struct pipeline
{
  int loops_left;
  const struct place *whole; /* The place of all its tasks.  */
  struct expr *task, *stage;
};

/* A point of the walk.  */
struct place
{
  stmt_vec *block;
  isl_union_set *instances; /* Those of one iteration of the loops above.  */
  isl_set *context;         /* What is known of the parameters.  */
  int depth;
  struct expr *counters[MAX_LOOP_DEPTH];
  bool in_task;
  stmt_vec *task_start; /* For what a thread's task needs first.  */
  struct pipeline pipeline;

  /* If not null, INSTANCES are those of all the work-items of this.  */
  struct work_group *group;
};

/* Return the place of all that SCHEDULE runs, with code going to BLOCK.  */
struct place root_place (const struct schedule *schedule, stmt_vec *block);

/* Emit the subtree of NODE.  */
void emit_subtree (struct generator *g, __isl_keep isl_schedule_node *node,
                   const struct place *place);

/* Return the instances of PLACE for which BAND, a node, has the value of the
   parameter FIRST, or a value from FIRST to LAST if that is not null.  */
__isl_give isl_union_set *instances_at (struct generator *g,
                                        const struct place *place,
                                        __isl_keep isl_schedule_node *band,
                                        struct expr *first, struct expr *last);

/* Return the instances of PLACE whose POSITION, divided by GRAIN, lies from
   the parameter FIRST to the parameter LAST.  */
__isl_give isl_union_set *
instances_between (struct generator *g, const struct place *place,
                   __isl_keep isl_union_pw_aff *position, int grain,
                   struct expr *first, struct expr *last);

/* Return the instances of PLACE whose POSITION is one of VALUES, { [v] }.  */
__isl_give isl_union_set *
instances_among (const struct place *place,
                 __isl_keep isl_union_pw_aff *position,
                 __isl_take isl_set *values);

/* Whether STMT has instances at PLACE.  */
bool runs_at (const struct place *place, const struct statement *stmt);

/* Return { [v] }: the values that BAND, a node, has for INSTANCES.  */
__isl_give isl_set *band_values (__isl_keep isl_schedule_node *band,
                                 __isl_keep isl_union_set *instances);

/* Emit the statements of PLACE in the order of the subtree of NODE.  Its
   loops are as SIMD and UNROLL say.  */
void emit_exactly (struct generator *g, __isl_keep isl_schedule_node *node,
                   const struct place *place, enum simd simd, int unroll);

/* Emit the loop of BAND, whose mark is MARK, with its inner loop unrolled.  */
void emit_jam (struct generator *g, __isl_keep isl_schedule_node *band,
               const struct mark *mark, const struct place *place);

/* BLOCK ends with the loop of MARK.  If that runs over pixels, and holds only
   a loop over their channels, make one loop of the two.  */
void collapse_channels (const struct mark *mark, stmt_vec *block);

/* Emit the copy statement whose instances are ELEMENTS.  */
void emit_pack (struct generator *g, __isl_keep isl_set *elements,
                const struct place *place);

/* Emit one register tile of PRODUCT.  */
void emit_register_tile (struct generator *g, const struct product *product,
                         const struct place *place);

/* Emit UPDATE of the one result of PRODUCT that has COUNTERS.  */
void emit_scalar_update (struct generator *g, const struct product *product,
                         stmt_vec *block, struct expr *update,
                         struct expr *const *counters);

/* SIDE is about to be packed at PLACE.  If its rows skip too many updates
   there for tiles, run those that are left one by one.  Return the block for
   the packing and the tiles.  */
stmt_vec *emit_sparse_product (struct generator *g, const struct side *side,
                               const struct place *place);

/* Emit into BLOCK refusals, for when the source would skip too many of its
   loops for the kernel to pay.  */
void emit_density_tests (struct generator *g, stmt_vec *block);

/* Return E, a part of STMT, for the instance whose counters are COUNTERS.  */
struct expr *instantiate (struct generator *g, const struct statement *stmt,
                          struct expr *e, struct expr *const *counters);

/* Emit into BLOCK the test that the kernel is worth running.  */
void emit_work_test (struct generator *g, stmt_vec *block,
                     const struct guard_plan *plan, int64_t least_work);

/* Return the longest run of STMT's loop number DIM.  */
struct expr *most_trips (struct job *job, const struct statement *stmt,
                         int dim);

/* The same, or a guess if data ends the loop.  */
struct expr *likely_trips (struct job *job, const struct statement *stmt,
                           int dim);

static inline enum simd
simd_of_mark (const struct mark *mark)
{
  return mark->is_parallel ? SIMD_INDEPENDENT : SIMD_IF_SAFE;
}

/* Return the alias group of the scratch memory numbered N.  */
static inline int
scratch_group (const struct generator *g, int n)
{
  return g->scop->arrays.n + 1 + n;
}

#endif
