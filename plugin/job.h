/* The state of the work on one region, which every stage shares.  */

#ifndef POLYOPT_JOB_H
#define POLYOPT_JOB_H

#include "ir/expr.h"
#include "memo.h"
#include "options.h"
#include "reasons.h"

#include <stdio.h>

/* What the cost model knows of the machine and of the function's flags.  */
struct target
{
  int pointer_bits;
  int real_vector_bytes, integer_vector_bytes; /* Or 0, for none.  */
  int tile_vector_bytes; /* Or 0, unless register tiles may have more.  */
  int dot_vector_bytes;  /* The most for a DOT of 16-bit integers, or 0.  */
  int vector_registers;
  int l1_bytes, l2_bytes, l3_bytes;
  int masked_bits;  /* The sum of the widths that have masked loads and stores.
                     */
  bool keeps_flags; /* No floating-point exception may be invented.  */
  bool may_reassociate;  /* Floating-point sums may be reordered.  */
  bool may_invert;       /* A quotient may become a product.  */
  bool vectorises;       /* GCC would vectorise loops of unknown length.  */
  bool versions_strides; /* It would add a loop for increments of 1.  */
  bool has_heap;         /* malloc may be called.  */

  /* No call is kept in order for errno.  Such a job only finds out what
     -fno-math-errno would gain, and its kernel must not be used.  */
  bool ignores_errno;

  /* Where the loops are to run, and what may then differ from the host.  */
  enum device_kind device;
  bool may_contract;    /* A product may be fused with a sum.  */
  bool may_approximate; /* Math functions may round differently.  */
  bool tests_flags;     /* The program asks for floating-point exceptions.  */
};

/* Whether a masked access of TARGET costs about as much as a plain one.  */
static inline bool
has_mask_registers (const struct target *target)
{
  return target->masked_bits && target->vector_registers >= 32;
}

/* Whether TARGET has a DOT that gives so many LANES of 32 bits.  */
static inline bool
has_dot_product (const struct target *target, int lanes)
{
  return lanes >= 4 && 4 * lanes <= target->dot_vector_bytes;
}

/* The files of the arguments `dump', `offload-dump' and `print', or null, and
   the descriptor of `report', or -1.  */
struct dumps
{
  FILE *stages, *offload, *listing;
  int report;
};

/* A place in the user's source.  LINE is 0 if it is not known.  */
struct position
{
  const char *file;
  int line;
};

/* Why the statement at ORIGIN could not be DONE as the user asked.  */
struct objection
{
  const char *done, *text;
  origin_t origin;
};

struct job
{
  const struct options *options;
  struct target target;
  struct dumps dumps;
  const char *where; /* The file and the line of the region.  */

  struct arena *arena;
  struct ir *ir;

  /* Answers of isl's.  The keys of each question start with its name.  */
  struct memo answers;

  struct isl_ctx *ctx; /* Null until the model needs it.  */
  long max_operations;
  bool has_unit_limit; /* That is what the translation unit has left.  */
  struct refusal refusal;
  VEC (struct objection) objections;

  /* If not null, this finds an origin in SOURCE.  */
  struct position (*locate) (const void *source, origin_t origin);
  const void *source;
};

struct job *job_new (const struct options *options,
                     const struct target *target, struct dumps dumps);
void job_free (struct job *job);

/* Give JOB an isl context, which its budget of operations limits.  */
void job_start_isl (struct job *job);

/* Return about how many operations isl has done for JOB, which is over.  */
long job_operations (struct job *job);

/* Between these calls JOB has at most so many OPERATIONS, and isl's errors do
   not decline it.  */
void job_ration (struct job *job, long operations);
void job_end_ration (struct job *job);

/* Let JOB, which has succeeded, use isl again on a fresh budget.  */
void job_renew_budget (struct job *job);

/* Return the place for JOB's answer to QUESTION, a constant string, about the
   pointers that follow.  */
#define ANSWER(job, question, ...)                                            \
  job_answer (job, question, (const void *[]){ __VA_ARGS__ },                 \
              LENGTH (((const void *[]){ __VA_ARGS__ })))
void **job_answer (struct job *job, const void *question,
                   const void *const *keys, int n);

struct position job_locate (const struct job *job, origin_t origin);

/* Give up for REASON, unless there is an earlier one.  Return false.  */
bool decline (struct job *job, enum reason reason, origin_t origin);

/* The same, with a CAUSE for the user.  */
bool decline_because (struct job *job, enum reason reason, origin_t origin,
                      struct cause cause);

/* Give up as too large, for having more than LIMIT of WHAT.  */
bool decline_over (struct job *job, origin_t origin, long limit,
                   const char *what);

/* Give up as too large, for an expression of MAX_EXPR_SIZE.  */
bool decline_expression (struct job *job, origin_t origin);

/* Return whether JOB has not been declined, isl has not failed, and the arena
   is within its limit.

   After a failure isl's functions return null and its tests fail.  A stage
   must survive that, but may conclude anything: its result is discarded.  */
bool job_ok (struct job *job);

#endif
