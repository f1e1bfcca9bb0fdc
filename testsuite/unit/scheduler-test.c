/* What the scheduler decides for regions in text, on a machine with AVX2 and
   with the default options.  The cases are clear-cut, so that a calibration of
   the estimate does not move them, and the sizes of tiles are left open.  */

#include "check.h"
#include "driver.h"
#include "fixture.h"

static struct arena *arena;

static bool
is_any_nest (origin_t origin, const void *data)
{
  (void)origin, (void)data;
  return true;
}

/* Return "GAINS: ACCOUNT" for the normalised STEPS, or else the reason for
   declining them.  */
static const char *
decide_with (const struct options *options, const char *steps)
{
  struct job *job = new_job (options);
  struct region *region = region_of (
      job, arena_printf (arena,
                         "region (m:i64, n:i64, a:p64, b:p64, c:p64) -> () {"
                         " %s }",
                         steps));
  for (int i = 0; i < job->ir->vars.n; i++)
    job->ir->vars.at[i]->source_name = job->ir->vars.at[i]->name;
  struct outcome outcome;
  const char *decision
      = optimise_normalised (job, region, &outcome)
            ? arena_printf (
                arena, "%s: %s", summarise (outcome.schedule),
                give_account (outcome.schedule, NULL,
                              (struct source_nest){ is_any_nest, NULL })
                    .clauses)
            : reason_name (job->refusal.reason);
  printf ("decided on %s\n", decision);
  job_free (job);
  return decision;
}

static const char *
decide (const char *steps)
{
  return decide_with (&default_options, steps);
}

/* The same, where the estimate cannot decline them.  */
static const char *
force (const char *steps)
{
  struct options options = default_options;
  options.force = true;
  return decide_with (&options, steps);
}

/* clang-format off */

/* "for (I = 1; I < END; I++) BODY".  */
#define FOR(i, end, body) \
  "for " #i ":i64 from 1 while (" #i " < " #end ") { " body " } "
#define SET(target, value) target "= " value " "
#define SUM(x, y) "(" x " + " y ")"
#define PRODUCT(x, y) "(" x " * " y ")"
#define ADD(target, value) SET (target, SUM (target, value))

static void
test_interchange (void)
{
  const char *columns = decide (
    FOR (j, n, FOR (i, m, ADD (AT2 (a, i, j), AT2 (b, i, j)))));
  CHECK (strstr (columns, "interchange") && strstr (columns, "order i, j"));
}

/* Each row has a chain of divisions, which only several rows can overlap.  */
static void
test_lanes (void)
{
  const char *chains = decide (
    FOR (i, m, SET ("x:f64 ", AT (a, i))
               FOR (k, n, SET ("x ", "(" AT (b, k) " / (x + +1:f64))"))
               SET (AT (c, i), "x")));
  CHECK (strstr (chains, "vectors along i"));
}

static void
test_jam (void)
{
  /* The distances are (0, 1) and (1, 0), so no loop is parallel.  */
  const char *wavefront = decide (
    FOR (i, m, FOR (j, n,
      SET (AT2 (a, i, j),
           "(" AT2 (a, (i - 1), j) " / " AT2 (a, i, (j - 1)) ")"))));
  CHECK (strstr (wavefront, "unroll-and-jam"));
  CHECK (strstr (wavefront, "unrolled i") && !strstr (wavefront, "vectors"));
}

#define UPDATE ADD (AT2 (c, i, j), PRODUCT (AT2 (a, i, k), AT2 (b, k, j)))

static void
test_register_tiles (void)
{
  const char *ijk = decide (FOR (i, n, FOR (j, n, FOR (k, n, UPDATE))));
  const char *kij = decide (FOR (k, n, FOR (i, n, FOR (j, n, UPDATE))));
  const char *dots = decide (
    FOR (i, n, FOR (j, n,
      SET ("sum:f64 ", "+0:f64")
      FOR (k, n, ADD ("sum ", PRODUCT (AT2 (a, i, k), AT2 (b, j, k))))
      SET (AT2 (c, i, j), "sum"))));
  CHECK (strstr (ijk, "register tiles") && strstr (ijk, "vectors along j"));
  CHECK (strstr (kij, "register tiles") && strstr (kij, "vectors along j"));
  CHECK (strstr (dots, "register tiles"));
}

#define SMOOTH(to, from) \
  FOR (i, (n - 1), FOR (j, (n - 1), \
    SET (AT2 (to, i, j), \
         SUM (SUM (AT2 (from, (i - 1), j), AT2 (from, (i + 1), j)), \
              SUM (AT2 (from, i, (j - 1)), AT2 (from, i, (j + 1)))))))

static void
test_time_tiles (void)
{
  const char *jacobi = decide (FOR (t, m, SMOOTH (b, a) SMOOTH (a, b)));
  CHECK (strstr (jacobi, "time tiles") && strstr (jacobi, "tiles of t"));
}

/* Three passes over the same two matrices become one.  */
static void
test_fusion (void)
{
  const char *passes = decide (
    FOR (i, m, FOR (j, n, ADD (AT2 (a, i, j), AT2 (b, i, j))))
    FOR (i, m, FOR (j, n, ADD (AT2 (b, i, j), AT2 (a, i, j))))
    FOR (i, m, FOR (j, n, ADD (AT2 (a, i, j), AT2 (b, i, j)))));
  CHECK (strstr (passes, "fusion") && strstr (passes, "fused with"));
}

#define STREAM FOR (i, m, FOR (j, n, ADD (AT2 (a, i, j), AT2 (b, i, j))))

static void
test_source_order (void)
{
  CHECK_STRING (decide (STREAM), "no-gain");
  CHECK (strstr (force (STREAM), "order i, j"));
}

/* The strides ask for an interchange, which would reverse a dependence.  */
static void
test_illegal_order (void)
{
  /* Its distance is (1, -1).  */
  const char *skewed = force (
    FOR (j, n, FOR (i, m, SET (AT2 (a, i, j), AT2 (a, (i + 1), (j - 1))))));
  CHECK (strstr (skewed, "order") && !strstr (skewed, "order i, j"));

  /* The terms of a floating-point sum keep their order.  */
  const char *sum = force (
    FOR (j, n, FOR (i, m, ADD (AT (c, 0), AT2 (a, i, j)))));
  CHECK (strstr (sum, "order j, i") && !strstr (sum, "interchange"));
}

/* clang-format on */

int
main (void)
{
  arena = arena_new ();
  test_interchange ();
  test_lanes ();
  test_jam ();
  test_register_tiles ();
  test_time_tiles ();
  test_fusion ();
  test_source_order ();
  test_illegal_order ();
  arena_free (arena);
  return 0;
}
