/* The whole pipeline, from a region to a kernel that is valid and reads back
 * as it was printed.  */

#include "check.h"
#include "driver.h"
#include "fixture.h"

static void
test_region (const char *source, const char *gain)
{
  struct options options = default_options;
  options.force = options.trace = true;
  struct job *job = new_job (&options);
  job->dumps.stages = tmpfile ();
  struct outcome outcome;
  if (CHECK (optimise_region (job, region_of (job, source), &outcome)))
    {
      CHECK (strstr (summarise (outcome.schedule), gain));
      CHECK (!kernel_verify (outcome.kernel));
      const char *text = kernel_text (outcome.kernel), *error;
      struct kernel *copy
          = parse_kernel (ir_new (job->arena, 64), text, &error);
      CHECK_STRING (copy ? kernel_text (copy) : error, text);
    }
  if (job->dumps.stages)
    fclose (job->dumps.stages);
  job_free (job);
}

int
main (void)
{
  test_region (lifted_product, "register tiles");
  test_region (lifted_stencil, "time tiles");
  test_region (lifted_wavefront, "unroll-and-jam");
  test_region (lifted_recurrence, "");
  return 0;
}
