/* The kernel of a region that is led by data.

   It runs the region's own steps in their order.  But a cut loop saves its
   operands and stops at the edge, a swap of rows also swaps what is saved, and
   each block ends by running its batch.  */

#include "codegen/delay.h"

#include "codegen/generator.h"
#include "codegen/steps.h"
#include "scan/ast.h"
#include "schedule/strategies.h"

enum
{
  /* The source is as fast unless each loop of the update is so long.  With
     doubles and AVX2 they drew level at 130, and at 200 where zero multipliers
     are skipped.  */
  LEAST_TRIPS = 3 * BLOCK_SIZE,
  LEAST_TRIPS_IF_SKIPPING = 5 * BLOCK_SIZE,

  /* Where tests on data skip all but one in so many of the loops in the nest,
     the source is as fast too.  */
  SPARSE_RATIO = 4
};

struct delayer
{
  const struct delay *delay;
  const struct batch *batch;
  struct job *job;
  const struct kernel *part;
  struct expr *step;

  /* How often such a test has been made since the last batch, and has held. */
  struct expr *tested, *passed;
};

static bool
is_directly_in (const struct step *step, const struct region_loop *loop)
{
  FOR_EACH (other, loop->body)
    if (other == step)
      return true;
  return false;
}

/* Emit the exchange of what is saved, if the swap in LOOP runs at all.  */
static void
emit_saved_swap_of_loop (const struct delayer *d, stmt_vec *block,
                         const struct region_loop *loop)
{
  struct step first = *d->delay->swap;
  step_replace (&first, loop->counter, loop->first);
  emit_saved_swap (d->batch, emit_if (block, first.guard), &first);
}

/* Emit the run of the batch.  Its kernel may refuse.  */
static void
emit_batch (const struct delayer *d, stmt_vec *block)
{
  const struct region *region = d->batch->region;
  for (int i = 0; i < region->inputs.n; i++)
    emit_assign (block, region->inputs.at[i], d->batch->arguments.at[i]);
  struct stmt *call = emit (d->job->ir, block, STMT_INVOKE);
  call->target = ir_new_var (d->job->ir, VAR_LOCAL, BOOL_TYPE, "done");
  call->part = d->part;
  emit_steps (&(struct step_emitter){ 0 },
              emit_if (block, expr_not (call->target)), &region->body);
}

/* Return whether the steps from FIRST to LAST have delayed anything.  */
static struct expr *
has_batch (const struct delayer *d)
{
  const struct batch *batch = d->batch;
  isl_set *some = isl_set_empty (isl_space_params_alloc (d->job->ctx, 0));
  FOR_EACH (stmt, d->delay->statements)
    some = isl_set_union (
        some, isl_set_params (delayed_instances (d->delay, stmt, batch->end)));
  return expr_and (expr_le (batch->first, batch->last),
                   condition_of (d->job, isl_set_coalesce (some), NULL));
}

/* Whether a test on data may skip one of the loops in LOOP.  */
static bool
skips_loops (const struct region_loop *loop)
{
  FOR_EACH (step, loop->body)
    if (step->loop && !expr_is_static (step->guard))
      return true;
  return false;
}

/* Emit the next step, with EMITTER.  */
static void
emit_next_step (const struct step_emitter *emitter, stmt_vec *block)
{
  const struct delayer *d = emitter->data;
  const struct region_loop *loop = d->delay->outer->loop;
  emit_assign (block, loop->counter, d->step);
  emit_steps (emitter, block, &loop->body);
  emit_assign (block, d->step, expr_plus (d->step, 1));
}

/* Emit the steps of one block, and its batch.  It ends early with a step that
   does not run the nest.  */
static void
emit_block (const struct step_emitter *emitter, stmt_vec *block)
{
  const struct delayer *d = emitter->data;
  const struct batch *batch = d->batch;
  const struct region_loop *loop = d->delay->outer->loop;
  struct expr *blocks = expr_with_int (OP_FLOOR_DIV, d->step, BLOCK_SIZE);
  emit_assign (block, batch->first, d->step);
  emit_assign (block, batch->last, expr_plus (d->step, -1));
  emit_assign (block, batch->end,
               expr_times (expr_plus (blocks, 1), BLOCK_SIZE));

  struct expr *waits = emit_var (block, "waits", loop->goes_on);
  stmt_vec *steps = &emit_with_value (block, STMT_WHILE, waits)->body;
  emit_next_step (emitter, steps);
  emit_assign (
      steps, waits,
      expr_and (expr_and (loop->goes_on, expr_lt (d->step, batch->end)),
                expr_le (loop->counter, batch->last)));
  emit_batch (d, emit_if (block, has_batch (d)));
}

/* Return where STEP goes if GUARD holds.  Count the loops that data skips.  */
static stmt_vec *
emit_counted_test (const struct delayer *d, stmt_vec *block,
                   const struct step *step, struct expr *guard)
{
  if (!step->loop || expr_is_static (guard)
      || !is_directly_in (step, d->delay->nest->loop))
    return emit_if (block, guard);
  emit_assign (block, d->tested, expr_plus (d->tested, 1));
  block = emit_if (block, guard);
  emit_assign (block, d->passed, expr_plus (d->passed, 1));
  return block;
}

/* Return LOOP, as EMITTER has emitted it into BLOCK.  */
static struct stmt *
emit_vector_loop (const struct step_emitter *emitter, stmt_vec *block,
                  const struct region_loop *loop)
{
  struct stmt *result = emit_region_loop (emitter, block, loop);
  result->simd = SIMD_IF_SAFE;
  FOR_EACH (step, loop->body)
    if (step->loop)
      result->simd = SIMD_NEVER;
  return result;
}

/* Emit STEP, an assignment.  The model has simpler addresses for some.  */
static void
emit_assignment (const struct delay *delay, stmt_vec *block,
                 const struct step *step)
{
  const struct assignment *a = delayed_assignment (delay, step, NULL);
  if (a)
    emit_assign (block, a->target, a->value)->origin = a->origin;
  else
    emit_assignment_step (block, step);
}

/* Emit STEP with nothing delayed.  */
static void
emit_prompt_step (const struct step_emitter *emitter, stmt_vec *block,
                  const struct step *step, struct expr *guard)
{
  const struct delayer *d = emitter->data;
  block = emit_counted_test (d, block, step, guard);
  if (step->loop)
    emit_vector_loop (emitter, block, step->loop);
  else
    emit_assignment (d->delay, block, step);
}

/* Emit the outermost loop.  As long as the data is sparse, or is not known
   yet, its steps run one by one.  */
static void
emit_outer_loop (const struct step_emitter *emitter, stmt_vec *block)
{
  const struct delayer *d = emitter->data;
  const struct region_loop *loop = d->delay->outer->loop;
  struct expr *zero = expr_index (d->job->ir, 0);
  emit_assign (block, d->step, loop->first);
  emit_assign (block, d->tested, zero);
  emit_assign (block, d->passed, zero);
  block = &emit_with_value (block, STMT_WHILE, loop->goes_on)->body;
  if (skips_loops (d->delay->nest->loop))
    {
      struct expr *is_sparse = emit_var (
          block, "sparse",
          expr_le (expr_times (d->passed, SPARSE_RATIO), d->tested));
      emit_assign (block, d->tested, zero);
      emit_assign (block, d->passed, zero);
      struct stmt *choice = emit_with_value (block, STMT_IF, is_sparse);
      emit_next_step (
          &(struct step_emitter){ emit_prompt_step, emitter->data },
          &choice->body);
      block = &choice->otherwise;
    }
  emit_block (emitter, block);
}

/* Emit STEP, a loop within the outermost.  */
static void
emit_inner_loop (const struct step_emitter *emitter, stmt_vec *block,
                 const struct step *step)
{
  const struct delayer *d = emitter->data;
  const struct delay *delay = d->delay;
  if (step == delay->nest)
    emit_assign (block, d->batch->last, d->step);
  if (is_cut (delay, step) && step->loop->counter->var->depth == 1)
    emit_saving (d->batch, block, step);
  struct range *range
      = emit_vector_loop (emitter, block, step->loop)->ranges.at;
  if (is_cut (delay, step))
    range->last
        = expr_min (range->last, expr_plus (d->batch->end, delay->shift - 1));
  if (is_directly_in (delay->swap, step->loop))
    emit_saved_swap_of_loop (d, block, step->loop);
}

static void
emit_step (const struct step_emitter *emitter, stmt_vec *block,
           const struct step *step, struct expr *guard)
{
  const struct delayer *d = emitter->data;
  const struct delay *delay = d->delay;

  /* The batch repeats the tests on data within the nest.  */
  if (is_cut (delay, step) && step->loop->counter->var->depth > 1)
    emit_saving (d->batch, block, step);
  block = emit_counted_test (d, block, step, guard);
  if (step == delay->outer)
    emit_outer_loop (emitter, block);
  else if (step->loop)
    emit_inner_loop (emitter, block, step);
  else
    emit_assignment (delay, block, step);
  if (step == delay->swap && step->target->type.kind == KIND_POINTER)
    emit_saved_swap (d->batch, block, step);
}

/* Give the scalars that STEPS set a value, as some steps may be skipped.  */
static void
emit_zeros (stmt_vec *block, const step_vec *steps)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      emit_zeros (block, &step->loop->body);
    else if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR)
      emit_assign (block, step->target,
                   expr_zero (step->target->ir, step->target->type));
}

/* Return the array of SCOP that the load E is from, or null.  */
static const struct array *
array_of_load (const struct scop *scop, struct expr *e)
{
  struct expr *base = address_base (e->arg[0]);
  const struct array *table
      = base->op == OP_LOAD ? array_of_load (scop, base) : NULL;
  FOR_EACH (array, scop->arrays)
    if (table ? array->table == table
              : array->kind == ARRAY_MEMORY && array->base == base)
      return array;
  return NULL;
}

/* If E is a load from an array of the model at DATA, put it in the group of
   that.  The guard has shown that those do not overlap.  */
static struct expr *
put_in_group (struct expr *e, void *data)
{
  const struct array *array
      = e->op == OP_LOAD ? array_of_load (data, e) : NULL;
  if (!array)
    return e->traits & HAS_LOAD ? NULL : e;
  return expr_load (e->type, expr_rewrite (e->arg[0], put_in_group, data),
                    array->id + 1);
}

/* Emit a refusal unless the source runs the nest of DELAY in its first step.
 */
static void
emit_first_test (const struct delay *delay, stmt_vec *block)
{
  const struct step_emitter plain = { 0 };
  const struct region_loop *loop = delay->outer->loop;
  step_vec before = delay->region->body;
  for (before.n = 0; before.at[before.n] != delay->outer;)
    before.n++;
  emit_zeros (block, &delay->region->body);
  emit_steps (&plain, block, &before);
  emit_assign (block, loop->counter, loop->first);
  emit_steps (&plain, block, &(step_vec){ loop->body.at, delay->n_deciding });
  emit_refusal (delay->scop->job, block, expr_not (delay->nest->guard),
                ASSUME_NO_EXIT);
}

/* Return whether each loop of DELAY's update is long.  If this IS_GATE, take
   for long what only the guard can tell.  */
static struct expr *
has_work (const struct delay *delay, bool is_gate)
{
  struct job *job = delay->scop->job;
  struct expr *has = expr_bool (job->ir, true);
  int least = skips_loops (delay->nest->loop) ? LEAST_TRIPS_IF_SKIPPING
                                              : LEAST_TRIPS;
  for (int d = 0; d < delay->update->depth && !job->options->force; d++)
    {
      struct expr *trips = most_trips (job, delay->update, d);
      struct expr *is_long = expr_le (expr_index (job->ir, least), trips);
      if (!is_gate || !(trips->traits & (HAS_PRELOAD | HAS_DIVISION)))
        has = expr_and (has, is_long);
    }
  return has;
}

struct kernel *
generate_delaying_kernel (const struct delay *delay,
                          const struct guard_plan *guard,
                          const struct batch *batch, const struct kernel *part)
{
  struct job *job = delay->scop->job;
  struct delayer d = { delay,
                       batch,
                       job,
                       part,
                       new_index (job->ir, "step"),
                       new_index (job->ir, "tested"),
                       new_index (job->ir, "passed") };
  struct kernel *kernel = NEW (job->arena, struct kernel);
  kernel->ir = job->ir;
  kernel->inputs = delay->region->inputs;
  kernel->outputs = delay->region->outputs;
  VEC_PUSH (job->arena, kernel->parts, part);

  stmt_vec work = { 0 }, *body = &kernel->body;
  emit_refusal (job, &work, expr_not (has_work (delay, false)),
                ASSUME_ENOUGH_WORK);
  struct guard_plan plan = *guard;
  if (delay->n_deciding)
    emit_first_test (delay, &plan.before_overlap);
  emit_guard (&plan, body, &work);
  struct expr *memory = emit_buffers (batch, body);
  emit_zeros (body, &delay->region->body);
  stmt_vec steps = { 0 };
  emit_steps (&(struct step_emitter){ emit_step, &d }, &steps,
              &delay->region->body);
  emit_rewritten (body, &steps, put_in_group, delay->scop);
  emit_call (body, "free", 1, &memory);
  emit_with_value (body, STMT_RETURN, expr_bool (job->ir, true));
  return kernel;
}

struct expr *
generate_delaying_gate (const struct delay *delay)
{
  struct job *job = delay->scop->job;
  return wants_causes (job->options) ? expr_bool (job->ir, true)
                                     : has_work (delay, true);
}
