/* The whole pipeline, from a region to a kernel that is valid and reads back
 * as it was printed.  */

#include "check.h"
#include "driver.h"
#include "fixture.h"

static void
test_region (struct region *(*build) (struct ir *), const char *gain)
{
  struct options options = default_options;
  options.force = options.trace = true;
  struct job *job = new_job (&options);
  job->dumps.stages = tmpfile ();
  struct outcome outcome;
  if (CHECK (optimise_region (job, build (job->ir), &outcome)))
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
  test_region (build_product, "register tiles");
  test_region (build_stencil, "time tiles");
  test_region (build_wavefront, "unroll-and-jam");
  test_region (build_recurrence, "");
  return 0;
}
