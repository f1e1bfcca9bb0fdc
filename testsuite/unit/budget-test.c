/* Wherever the budget of isl operations runs out, the region is declined for
 * that reason, and nothing leaks.  */

#include "check.h"
#include "driver.h"
#include "fixture.h"
#include "schedule/nest.h"

/* Each budget exceeds the last by this fraction of it.  */
enum
{
  GROWTH_DIVISOR = 12
};

/* Return the reason for declining with BUDGET, or else the kernel's text, in
   ARENA.  */
static const char *
result (struct arena *arena, const char *source, long budget)
{
  struct options options = { .force = true, .max_operations = budget };
  struct job *job = new_job (&options);
  struct outcome outcome;
  const char *text = optimise_region (job, region_of (job, source), &outcome)
                         ? kernel_text (outcome.kernel)
                         : reason_name (job->refusal.reason);
  text = arena_printf (arena, "%s", text);
  job_free (job);
  return text;
}

/* The first budget that suffices must give the same kernel as any other.  */
static void
sweep (const char *source)
{
  struct arena *arena = arena_new ();
  const char *text = "budget";
  long budget = 0;
  while (strcmp (text, "budget") == 0
         && budget < default_options.max_operations)
    {
      budget += 1 + budget / GROWTH_DIVISOR;
      text = result (arena, source, budget);
    }
  printf ("stopped at a budget of %ld\n", budget);
  CHECK (budget > 1000);
  CHECK (strncmp (text, "kernel", 6) == 0);
  CHECK_STRING (text, result (arena, source, default_options.max_operations));
  arena_free (arena);
}

/* Fail each operation in turn while positions with different parameters are
   united.  */
static void
sweep_positions (void)
{
  struct job *job = new_job (&default_options);
  job_start_isl (job);
  struct nest nest = { .job = job, .members = BIT (0) | BIT (1) };
  struct loop loop = { 0 };
  loop.of[0].position = own_aff (
      job, isl_aff_read_from_str (job->ctx, "[n, m] -> { S0[i] -> [i] }"));
  loop.of[1].position = own_aff (
      job, isl_aff_read_from_str (job->ctx, "[m] -> { S1[i] -> [i] }"));
  isl_union_pw_aff *positions = NULL;
  int budget = 0;
  while (!positions && ++budget < 1000)
    {
      isl_ctx_reset_operations (job->ctx);
      isl_ctx_set_max_operations (job->ctx, budget);
      positions = loop_positions (&nest, &loop, 1);
    }
  CHECK (budget > 1);
  CHECK (isl_union_pw_aff_n_pw_aff (positions) == 2);
  isl_union_pw_aff_free (positions);
  job_free (job);
}

int
main (void)
{
  sweep (lifted_recurrence);
  sweep (lifted_wavefront);
  sweep (lifted_stencil);
  sweep (lifted_product);
  sweep_positions ();
  return 0;
}
