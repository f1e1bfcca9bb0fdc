/* Starting, abandoning and ending the work on one region.  */

#include "job.h"

#include <isl/ctx.h>
#include <isl/options.h>
#include <isl/val.h>

enum
{
  /* The budget of operations sees only what isl does.  */
  MAX_ARENA_BYTES = 512 << 20
};

struct job *
job_new (const struct options *options, const struct target *target,
         struct dumps dumps)
{
  struct arena *arena = arena_new ();
  struct job *job = NEW (arena, struct job);
  job->options = options;
  job->max_operations = options->max_operations;
  job->target = *target;
  job->dumps = dumps;
  job->where = "";
  job->arena = job->answers.arena = arena;
  job->ir = ir_new (arena, target->pointer_bits);
  return job;
}

void
job_free (struct job *job)
{
  isl_ctx *ctx = job->ctx;
  arena_free (job->arena);
  isl_ctx_free (ctx);
}

void
job_start_isl (struct job *job)
{
  job->ctx = isl_ctx_alloc ();
  isl_options_set_on_error (job->ctx, ISL_ON_ERROR_CONTINUE);
  isl_ctx_set_max_operations (job->ctx, job->max_operations);
}

/* isl does not tell its count, but fails once that has reached the limit.  */
long
job_operations (struct job *job)
{
  long low = 0, high = job->ctx ? job->max_operations : 0;
  job_ok (job);
  while (high - low > 64)
    {
      long middle = low + (high - low) / 2;
      isl_ctx_set_max_operations (job->ctx, middle);
      isl_val *probe = isl_val_zero (job->ctx);
      *(probe ? &high : &low) = middle;
      isl_val_free (probe);
    }
  return high;
}

void
job_ration (struct job *job, long operations)
{
  long limit = job_operations (job) + operations;
  isl_ctx_reset_error (job->ctx);
  isl_ctx_set_max_operations (
      job->ctx, limit < job->max_operations ? limit : job->max_operations);
}

void
job_end_ration (struct job *job)
{
  isl_ctx_reset_error (job->ctx);
  isl_ctx_set_max_operations (job->ctx, job->max_operations);
}

void
job_renew_budget (struct job *job)
{
  job->refusal.reason = REASON_NONE;
  isl_ctx_reset_error (job->ctx);
  isl_ctx_reset_operations (job->ctx);
  isl_ctx_set_max_operations (job->ctx, job->options->max_operations);
}

void **
job_answer (struct job *job, const void *question, const void *const *keys,
            int n)
{
  void **place = memo_at (&job->answers, question, keys[0]);
  for (int i = 1; i < n; i++)
    place = memo_at (&job->answers, place, keys[i]);
  return place;
}

struct position
job_locate (const struct job *job, origin_t origin)
{
  return job->locate ? job->locate (job->source, origin)
                     : (struct position){ "", 0 };
}

bool
decline_because (struct job *job, enum reason reason, origin_t origin,
                 struct cause cause)
{
  if (job_ok (job))
    job->refusal = (struct refusal){ reason, origin, cause };
  return false;
}

bool
decline (struct job *job, enum reason reason, origin_t origin)
{
  return decline_because (job, reason, origin, (struct cause){ 0 });
}

static struct refusal
excess (struct job *job, origin_t origin, long limit, const char *what)
{
  const char *text
      = arena_printf (job->arena, "more than %ld %s", limit, what);
  return (struct refusal){ REASON_TOO_LARGE, origin, { .text = text } };
}

bool
decline_over (struct job *job, origin_t origin, long limit, const char *what)
{
  if (job_ok (job))
    job->refusal = excess (job, origin, limit, what);
  return false;
}

bool
decline_expression (struct job *job, origin_t origin)
{
  return decline_over (job, origin, MAX_EXPR_SIZE, "nodes in one expression");
}

bool
job_ok (struct job *job)
{
  enum isl_error error
      = job->ctx ? isl_ctx_last_error (job->ctx) : isl_error_none;
  if (job->refusal.reason == REASON_NONE && error != isl_error_none)
    {
      if (job->dumps.stages)
        fprintf (job->dumps.stages, "\n;; isl: %s\n",
                 isl_ctx_last_error_msg (job->ctx));

      /* Once the budget is gone, further errors may hide that one.  */
      isl_ctx_reset_error (job->ctx);
      isl_val_free (isl_val_zero (job->ctx));
      bool is_exhausted = isl_ctx_last_error (job->ctx) == isl_error_quota;
      job->refusal.cause = (struct cause){ 0 };
      job->refusal.reason = !is_exhausted         ? REASON_ISL_ERROR
                            : job->has_unit_limit ? REASON_UNIT_BUDGET
                                                  : REASON_BUDGET;
    }
  if (job->refusal.reason == REASON_NONE
      && arena_bytes (job->arena) > MAX_ARENA_BYTES)
    job->refusal = excess (job, NO_ORIGIN, MAX_ARENA_BYTES >> 20,
                           "MiB of memory to compile it");
  return job->refusal.reason == REASON_NONE;
}
