/* Wherever the budget of isl operations runs out, the region is declined for
 * that reason, and nothing leaks.  */

#include "check.h"
#include "driver.h"
#include "fixture.h"

/* Each budget exceeds the last by this fraction of it.  */
enum
{
  GROWTH_DIVISOR = 12
};

/* Return the reason for declining with BUDGET, or else the kernel's text, in
   ARENA.  */
static const char *
result (struct arena *arena, struct region *(*build) (struct ir *),
        long budget)
{
  struct options options = { .force = true, .max_operations = budget };
  struct job *job = new_job (&options);
  struct outcome outcome;
  const char *text
      = optimise_region (job, build (job->ir), "test.c:1", &outcome)
            ? kernel_text (outcome.kernel)
            : reason_name (job->refusal.reason);
  text = arena_printf (arena, "%s", text);
  job_free (job);
  return text;
}

/* The first budget that suffices must give the same kernel as any other.  */
static void
sweep (struct region *(*build) (struct ir *))
{
  struct arena *arena = arena_new ();
  const char *text = "budget";
  long budget = 0;
  while (strcmp (text, "budget") == 0
         && budget < default_options.max_operations)
    {
      budget += 1 + budget / GROWTH_DIVISOR;
      text = result (arena, build, budget);
    }
  printf ("stopped at a budget of %ld\n", budget);
  CHECK (budget > 1000);
  CHECK (strncmp (text, "kernel", 6) == 0);
  CHECK_STRING (text, result (arena, build, default_options.max_operations));
  arena_free (arena);
}

int
main (void)
{
  sweep (build_recurrence);
  sweep (build_wavefront);
  sweep (build_stencil);
  sweep (build_product);
  return 0;
}
