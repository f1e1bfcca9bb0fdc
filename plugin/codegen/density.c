/* Code that leaves a nest to the source, if that skips most of its loops.  A
   sample of the tests on data tells in advance.  */

#include "codegen/generator.h"
#include "schedule/estimate/estimate.h"
#include "schedule/skips.h"

enum
{
  SAMPLES = 64,

  /* Each counter takes its values in another order, so that the samples follow
     no diagonal.  This is even, for every step to be odd.  */
  STEP_PER_COUNTER = 26
};

/* Return how many of SAMPLES instances of statement I the source must run, for
   it to take as long as the kernel.  Code for that goes to BLOCK.  */
static struct expr *
least_samples (const struct generator *g, stmt_vec *block, int i)
{
  const struct form *source = g->schedule->source_form;
  struct problem problem
      = { nominal_trips (source->nest, nominal_size (source, false)),
          constant (1), NULL };
  double share
      = (1 + compute_ticks (innermost_form (source, i), &problem).value)
        / (1 + compute_ticks (source, &problem).value);
  struct calculator c = { g->ir, block, { .arena = g->job->arena } };
  struct amount whole = amount_of (&c, g->source_ticks),
                saved = minus (whole, amount_of (&c, g->kernel_ticks));
  return amount_expr (
      g->ir, minus (constant (SAMPLES),
                    quotient (scaled (saved, SAMPLES),
                              most (scaled (whole, share), constant (1)))));
}

/* Return how many of SAMPLES instances of statement I in LOOP must pass their
   test, or null if any number will do.  A product with under half of its
   multipliers gets no register tiles, but does get threads.  */
static struct expr *
quota_of (const struct generator *g, stmt_vec *block, const struct form *loop,
          int i)
{
  const struct skip *skip = skip_of (loop->nest, i);
  if (loop->product)
    return expr_binary (OP_DIV,
                        expr_index (g->ir, skip->may_change ? 1 : SAMPLES / 2),
                        g->threads);
  return g->source_ticks ? expr_with_int (OP_MIN, least_samples (g, block, i),
                                          skip->may_change ? 1 : SAMPLES)
                         : NULL;
}

/* Return the value within E that counter DIM has in sample number SAMPLE.  */
static struct expr *
sampled_counter (struct extent e, int dim, struct expr *sample)
{
  struct expr *part = expr_with_int (
      OP_BIT_AND,
      expr_plus (expr_times (sample, 1 + (int64_t)dim * STEP_PER_COUNTER),
                 dim),
      SAMPLES - 1);
  return expr_add (e.first,
                   expr_with_int (OP_FLOOR_DIV,
                                  expr_mul (part, extent_count (e)), SAMPLES));
}

/* Return whether the instance at COUNTERS passes the test of SKIP.  BLOCK gets
   the code for its scalars.  */
static struct expr *
sampled_test (stmt_vec *block, const struct skip *skip,
              struct expr *const *counters)
{
  struct expr *scalars[MAX_STATEMENTS], *values[MAX_STATEMENTS];
  int n = 0;
  FOR_EACH (a, skip->definitions)
    {
      values[n] = emit_var (block, a->target->var->name,
                            expr_replace_all (at_counters (a->value, counters),
                                              n, scalars, values));
      scalars[n++] = a->target;
    }
  return expr_replace_all (at_counters (skip->sample, counters), n, scalars,
                           values);
}

/* Emit into BLOCK a refusal for when less than QUOTA in SAMPLES of the
   instances of STMT pass the test of SKIP.  */
static void
emit_sample (struct generator *g, stmt_vec *block,
             const struct statement *stmt, const struct skip *skip,
             struct expr *quota)
{
  struct extent extent[MAX_DEPTH];
  FOR_EACH_BIT (d, skip->dims)
    {
      extent[d] = emit_extent (
          block, extent_of (g->job, isl_set_copy (stmt->domain), d, NULL));
      block = emit_if (block, extent[d].exists);
    }
  struct expr *lacking = emit_var (block, "lacking", expr_index (g->ir, 0));

  struct expr *sample = new_index (g->ir, "sample"),
              *counters[MAX_DEPTH] = { 0 };
  stmt_vec *body = &emit_for (block, sample, expr_index (g->ir, 0),
                              expr_index (g->ir, SAMPLES - 1))
                        ->body;
  isl_set *instances = isl_set_copy (stmt->domain);
  FOR_EACH_BIT (d, skip->dims)
    {
      counters[d]
          = emit_var (body, "at", sampled_counter (extent[d], d, sample));
      instances = fix_to_param (g->job, instances, d, counters[d]);
    }
  body = emit_if (body, condition_of (g->job, isl_set_params (instances),
                                      g->scop->context));
  emit_assign (body, lacking, expr_add (lacking, quota));
  emit_assign (emit_if (body, sampled_test (body, skip, counters)), lacking,
               expr_plus (lacking, -SAMPLES));
  emit_refusal (g->job, block, expr_lt (expr_index (g->ir, 0), lacking),
                ASSUME_ENOUGH_WORK);
}

void
emit_density_tests (struct generator *g, stmt_vec *block)
{
  const struct schedule *schedule = g->schedule;
  if (g->job->options->force || has_gain (schedule, GAIN_REQUEST))
    return;
  expr_vec sampled = { 0 };
  FOR_EACH_BIT (i, schedule->hot)
    {
      const struct form *loop = loop_losing_skip (schedule->form, i);
      const struct skip *skip = loop ? skip_of (loop->nest, i) : NULL;
      if (!skip || !skip->sample || expr_vec_has (&sampled, skip->sample))
        continue;
      struct expr *quota = quota_of (g, block, loop, i);
      if (quota)
        emit_sample (g, block, g->scop->statements.at[i], skip,
                     emit_let (block, "quota", quota));
      expr_vec_add (&sampled, skip->sample);
    }
}
