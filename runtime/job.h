/* One run of a loop: its tasks, and what they leave in errno.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_JOB_H
#define POLYOPT_JOB_H

#include <stddef.h>

#include "plan.h"
#include "relay.h"

/* The first piece of a seat's box that nobody has claimed.  */
struct cursor
{
  _Alignas(LINE_SIZE) _Atomic int64_t piece;
};

struct job
{
  struct polyopt_loop loop;
  polyopt_body *body;
  const void *captured;

  /* Each of the SEATS is the right to join in.  PLANNED_FOR is the number of
     threads for which LOOP was divided.  */
  int64_t tasks, seats, planned_for;

  /* Where each seat has one box, that may be cut into PIECES, so that a thread
     that is ahead can take some from one that is behind.  */
  int64_t pieces;
  struct cursor *cursors;

  struct plan plan;
  int64_t *room;
  struct relay relay;

  /* The first task that neither comes with a seat nor has been claimed.  */
  _Alignas(LINE_SIZE) _Atomic int64_t next;

  /* The errno of the last task to set it, below that task's number.  */
  _Atomic uint64_t error;
};

/* Return the bytes, in whole lines, that a job needs for THREADS.  */
size_t polyopt_job_room (int64_t threads);

/* Give JOB its ROOM for THREADS.  Both must be zeros.  */
void polyopt_job_init (struct job *job, int64_t threads, void *room,
                       struct patience patience);

/* Return how many threads, up to MAX_THREADS, LOOP has tasks for.  */
int64_t polyopt_job_width (const struct polyopt_loop *loop);

/* Do all that polyopt_run promises, on the calling thread.  */
void polyopt_job_run_alone (const struct polyopt_loop *loop,
                            polyopt_body *body, const void *captured);

/* Make JOB a run of LOOP with at most THREADS seats, which is no more than its
   width.  No thread may still be at work on JOB.  This may change errno.  */
void polyopt_job_prepare (struct job *job, const struct polyopt_loop *loop,
                          polyopt_body *body, const void *captured,
                          int64_t threads);

/* As THREAD, run the task that comes with SEAT, and then any that are left
   over.  Once this has returned for every seat, JOB is done.  Return how
   many pieces this has run.  It changes errno.  */
int64_t polyopt_job_work (struct job *job, int64_t seat, int64_t thread);

/* Return what the tasks of JOB, which is done, left in errno, or 0.  */
int polyopt_job_errno (struct job *job);

#endif
