/* The text form of regions, and what normalisation makes of one.  */

#include "check.h"
#include "fixture.h"
#include "normalise/normalise.h"

static struct arena *arena;

static const char every_construct[]
    = "region (n:i64, a:p64 temporary, low:i64 lower_bound) -> (sum:f64)"
      " errno call:p64@location() {\n"
      "  preload m:i64 = load:i64@-1(a) safe unclobbered first_only\n"
      "  if (m < low) leave strided\n"
      "  for i:i64 from 1 while (i < n) {\n"
      "    x:f64 member = load:f64@2((a + (i * 24))) record 24 offset 8\n"
      "    if (i == m) leave branch\n"
      "    if (+0:f64 < x) do j:i64 from i {\n"
      "      load:f64((a + (j * 8))) = x loop_steered move steered by m"
      " overtaken -2 overtaken -3\n"
      "      if (j < m) sum = (sum + x)\n"
      "    } while (j < m)\n"
      "  }\n"
      "  do carrying k:i32 from 0:i32 carrying s:f64 from sum {\n"
      "    up:i32 = (k + 1:i32)\n"
      "  } while (up != 9:i32) next up next neg(s)\n"
      "}\n";

/* Return the text of the region that TEXT spells, or else the error.  */
static const char *
reprinted (const char *text)
{
  const char *error;
  struct region *region = parse_region (ir_new (arena, 64), text, &error);
  return region ? region_text (region) : error;
}

/* What the text leaves unsaid: kinds, depths, guards and origins.  */
static void
test_structure (void)
{
  struct job *job = new_job (&default_options);
  const struct region *region = region_of (job, every_construct);
  const struct region_loop *outer = region->body.at[2]->loop,
                           *inner = outer->body.at[2]->loop;
  CHECK (region->inputs.at[0]->var->kind == VAR_INPUT);
  CHECK (region->body.at[0]->target->var->kind == VAR_PRELOAD);
  CHECK (outer->body.at[0]->target->var->kind == VAR_SCALAR);
  CHECK (outer->counter->counters == 1 && inner->counter->counters == 2);
  CHECK (outer->body.at[0]->guard == outer->again);
  CHECK (outer->body.at[1]->guard->arg[0] == outer->again);
  CHECK (expr_is (inner->body.at[0]->guard, true));
  CHECK (outer->origin == 4 && inner->body.at[1]->origin == 9);
  job_free (job);
}

/* Return the error in a region with input N that has STEPS.  */
static const char *
error_in (const char *steps)
{
  const char *text
      = reprinted (arena_printf (arena, "region (n:i64) -> () { %s }", steps));
  return strstr (text, "expected");
}

static void
test_errors (void)
{
  CHECK_STRING (reprinted ("kernel"), "1:1: expected 'region'");
  CHECK_STRING (reprinted ("region () -> () {}\nx"),
                "2:1: expected the end of the text");
  CHECK_STRING (error_in ("if n leave branch"), "expected a condition");
  CHECK_STRING (error_in ("leave"), "expected a reason to leave");
  CHECK_STRING (error_in ("1 = n"), "expected a variable or a load");
  CHECK_STRING (error_in ("x:f64 = n"),
                "expected a value of the target's type");
  CHECK_STRING (error_in ("do i:i64 from 0 {}"), "expected 'while'");
  CHECK_STRING (error_in ("for carrying i:i64 from 0 while true {}"),
                "expected 'next'");

  const char *nest = "";
  for (int depth = 0; depth < MAX_DEPTH; depth++)
    nest = arena_printf (arena, "for i:i64 from 0 while true { %s }", nest);
  CHECK (!error_in (nest));
  CHECK_STRING (error_in (arena_printf (arena, "do { %s } while true", nest)),
                "expected fewer loops");

  int n_accepted = 0;
  for (int length = 0; length < LENGTH (every_construct) - 2; length++)
    n_accepted += !strstr (
        reprinted (arena_printf (arena, "%.*s", length, every_construct)),
        "expected");
  CHECK (n_accepted == 0);
}

/* The region of SOURCE reads back as it is printed, both before and after it
   is normalised, and then it has just so many STEPS in its innermost loop.  */
static void
test_normalised (const char *source, int steps)
{
  struct job *job = new_job (&default_options);
  struct region *region = region_of (job, source);
  CHECK_STRING (reprinted (region_text (region)), region_text (region));
  CHECK (resolve_indices (job, region) && forward_scalars (job, region));
  CHECK_STRING (reprinted (region_text (region)), region_text (region));
  const step_vec *body = &region->body;
  while (body->at[0]->loop)
    body = &body->at[0]->loop->body;
  CHECK (body->n == steps);
  job_free (job);
}

int
main (void)
{
  arena = arena_new ();
  CHECK_STRING (reprinted (every_construct), every_construct);
  test_structure ();
  test_errors ();
  test_normalised (lifted_product, 1);
  test_normalised (lifted_recurrence, 2);
  test_normalised (lifted_stencil, 1);
  test_normalised (lifted_wavefront, 1);
  arena_free (arena);
  return 0;
}
