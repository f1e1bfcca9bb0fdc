/* The guard: the checks with which a kernel starts.  */

#ifndef POLYOPT_GUARD_GUARD_H
#define POLYOPT_GUARD_GUARD_H

#include "guard/plan.h"
#include "scan/checked.h"

enum
{
  ERRNO_BYTES = 4
};

/* The addresses from FIRST to before END.  If there are none, FIRST is past
   END.  */
struct interval
{
  struct expr *first, *end;
  bool is_written;
  const void *owner; /* An array, errno, or the base of some preloads.  */
  bool is_preloaded;

  /* If not null, only the first WIDTH of every PITCH bytes are among them.  */
  struct expr *pitch, *width;
};

typedef VEC (struct interval) interval_vec;

/* What the guard has computed so far.  */
struct guard
{
  struct job *job;
  struct scop *scop;
  interval_vec intervals;
  stmt_vec *passed; /* For the code that relies on all the checks.  */
};

/* Emit into BLOCK the checks of PLAN.  WORK is the test that the kernel is
   worth running, which may use every preload.  */
struct guard *emit_guard (const struct guard_plan *plan, stmt_vec *block,
                          const stmt_vec *work);

/* Emit a refusal for when POLYOPT_DISABLE is set.  */
void emit_switch (struct job *job, stmt_vec *block);

/* Emit a return of false, for the assumption KIND, if FAILS holds.  */
void emit_refusal (struct job *job, stmt_vec *block, struct expr *fails,
                   enum assumption_kind kind);

/* Emit the report, if a trace is wanted, that VERSION ran.  */
void emit_trace (struct job *job, stmt_vec *block, const char *version);

/* Emit the call, if a profile is wanted, that records EVENT with TEXT and
   VALUE.  That may be null.  */
void emit_event (struct job *job, stmt_vec *block, enum polyopt_event event,
                 const char *text, struct expr *value);

/* Return BYTES of memory from the heap.  Emit a refusal for when C has failed
   or there is none.  */
struct expr *emit_heap (struct job *job, struct checked *c,
                        struct expr *bytes);

/* Return whether RANGE leaves the limits that A sets.  */
struct expr *is_outside (struct extent range, const struct assumption *a);

/* Emit one pass over the data that makes all the PROBES.  */
void emit_inspector (struct guard *guard, stmt_vec *block,
                     const probe_vec *probes);

#endif
