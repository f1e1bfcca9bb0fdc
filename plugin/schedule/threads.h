/* Sharing a nest among threads.

   The nest is cut into tasks, and each task runs its part of the instances in
   the same order, and with the same tiles, as one thread would.  */

#ifndef POLYOPT_SCHEDULE_THREADS_H
#define POLYOPT_SCHEDULE_THREADS_H

#include "polyopt-abi.h"
#include "schedule/product.h"

/* Slice number N has the instances whose position, divided by GRAIN, is N.
   Tasks are runs of slices.  */
struct cut
{
  isl_union_pw_aff *position;
  int grain;

  /* The counters of the hottest statement whose ranges differ from one slice
     to the next.  */
  unsigned uneven_dims;
};

struct threading
{
  enum polyopt_sharing sharing;
  int n_cuts;
  struct cut cut[POLYOPT_MAX_DIMS];
  statement_set members;

  /* Of boxes: thinner ones along the first cut would cost no more.  */
  bool is_divisible;

  /* Of a pipeline: how many of the loops below count its stages, and the
     most slices of a task, or 0 if each is one.  */
  int n_stages, longest_run;

  /* One statement for each array of which each task has a partial result.  */
  statement_vec reductions;

  /* Each point of the counters DIMS of HOTTEST is COST sixteenths of a unit of
     work.  No counter takes more than its TRIPS.  */
  const struct statement *hottest;
  unsigned dims;
  int cost;
  int64_t trips[MAX_DEPTH];
};

/* Return the number of the slice of CUT that has each instance.  */
__isl_give isl_union_pw_aff *cut_slices (const struct cut *cut);

/* Whether the user wants threads, and LEAF is not in a task already.  */
bool may_use_threads (const struct job *job,
                      __isl_keep isl_schedule_node *leaf);

/* The functions below return whether they insert a mark at *LEAF.  They do not
   unless that is allowed, legal and likely to pay.  */

/* Cut NEST along its parallel loops, or else along one that carries only
   reductions.  Its outer loop is to be LOOP, and its hottest statement is to
   run as PRODUCT.  Either may be null.  No cut parts a group of WIDTH
   iterations of LOOP.  */
bool insert_threads (isl_schedule_node **leaf, const struct nest *nest,
                     const struct loop *loop, const struct product *product,
                     int width);

/* Make each SIZE iterations of LOOP a task of a pipeline, or fewer if that
   leaves threads idle.  The caller must then insert N_STAGES loops, in none of
   which a dependence runs backward.  */
bool insert_pipeline (isl_schedule_node **leaf, const struct nest *nest,
                      const struct loop *loop, int size, int n_stages);

/* Run the tiles of the loops OUTER and INNER of NEST as a wavefront.  */
bool insert_wavefront (isl_schedule_node **leaf, const struct nest *nest,
                       const struct loop *outer, const struct loop *inner);

#endif
