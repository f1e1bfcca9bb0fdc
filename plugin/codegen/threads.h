/* Code for threads: the team, parallel loops, pipelines and reductions.  */

#ifndef POLYOPT_CODEGEN_THREADS_H
#define POLYOPT_CODEGEN_THREADS_H

#include "codegen/generator.h"
#include "schedule/threads.h"

/* So many pieces of a box let a thread take up the slack of a slower one.  */
enum
{
  PIECES_OF_BOX = 16
};

/* Emit into BLOCK the choice of how many threads to use, G->threads.  */
void emit_thread_count (struct generator *g, stmt_vec *block);

/* Emit into BLOCK the number of threads that JOB may put to WORK.  */
struct expr *emit_threads_for (const struct job *job, stmt_vec *block,
                               struct expr *work);

/* Emit the subtree of NODE as the tasks that its MARK describes.  */
void emit_threads (struct generator *g, __isl_keep isl_schedule_node *node,
                   const struct mark *mark, const struct place *place);

/* PLACE is the top of an iteration of BAND.  If that is a stage of a pipeline,
   emit the wait for the earlier tasks.  */
void emit_stage (struct generator *g, __isl_keep isl_schedule_node *band,
                 struct place *place);

/* Emit into BLOCK what the partial results of reductions need in advance.  */
void plan_partial_results (struct generator *g, stmt_vec *block);

/* Return into how many tasks to cut the SLICES of T, which has reductions and
   so much WORK.  That depends on sizes alone, and so does the result.  */
struct expr *count_reducing_tasks (struct generator *g,
                                   const struct threading *t, stmt_vec *block,
                                   struct expr *slices, struct expr *work);

/* Emit into BLOCK, the start of task NUMBER of TASKS, the clearing of its
 * partial results.  They stand in for T's arrays until emit_combination.  */
void emit_partial_results (struct generator *g, const struct threading *t,
                           stmt_vec *block, struct expr *number,
                           struct expr *tasks);

/* Emit into BLOCK the combining, in order, of the results of T's TASKS.  */
void emit_combination (struct generator *g, const struct threading *t,
                       stmt_vec *block, struct expr *tasks);

/* Return what an instance of STMT must update in place of its TARGET: a
   partial result, if that is standing in for its array, or else TARGET.  */
struct expr *divert_to_partial_result (struct generator *g,
                                       const struct statement *stmt,
                                       struct expr *target);

#endif
