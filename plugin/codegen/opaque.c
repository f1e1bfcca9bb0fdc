/* Each task of an opaque loop runs some of its iterations as the source does.
   The task that has the last one uses the program's own work arrays, and so
   leaves them as the source would.  Without threads, each lane runs one.  */

#include "codegen/opaque.h"

#include "codegen/ledger.h"
#include "codegen/lifted.h"
#include "codegen/threads.h"
#include "guard/footprints.h"

enum
{
  /* The group of what no iteration writes.  Each written footprint follows. */
  READ_ONLY = 1,

  /* Together with the limit on their work, this rules out overflow.  */
  MAX_COUNTED_ITERATIONS = 1 << 30
};

struct sharer
{
  const struct opaque_loop *o;
  const struct region_loop *loop;
  struct lifted_emitter outside, inside;
  struct expr *iterations;
  struct copies copies;
  int lanes;
  struct expr *count; /* Of the loop that has those.  */

  /* By footprint: how far a task's work array is from the program's.  */
  struct expr **distances;
};

static struct expr *
access_outside (const struct lifted_emitter *self, const struct step *step,
                struct expr *load)
{
  (void)self, (void)step;
  return expr_load (load->type, load->arg[0], 0);
}

/* Return the address of ACCESS.  For lanes, spell out its slope.  */
static struct expr *
address_of (const struct sharer *s, const struct action *access)
{
  struct expr *own = access->ref->arg[0];
  int64_t bytes;
  if (!s->lanes || !poly_is_constant (access->footprint->slope, &bytes))
    return own;
  return expr_add (poly_value (access->address, own->type),
                   expr_times (s->count, bytes));
}

static struct expr *
access_inside (const struct lifted_emitter *self, const struct step *step,
               struct expr *load)
{
  const struct sharer *s = self->data;
  FOR_EACH (access, s->o->accesses)
    if (access->step == step && access->ref == load)
      {
        const struct footprint *f = access->footprint;
        struct expr *address = address_of (s, access);
        if (s->distances && s->distances[f->id])
          address = expr_add (address, s->distances[f->id]);
        return expr_load (load->type, address,
                          f->is_written ? READ_ONLY + 1 + f->id : READ_ONLY);
      }
  return expr_load (load->type, load->arg[0], READ_ONLY);
}

/* Emit the values that the loop of S carries into iteration COUNT.  */
static void
emit_inductions (const struct sharer *s, stmt_vec *block, struct expr *count)
{
  for (int i = 0; i < s->loop->carried.n; i++)
    {
      struct expr *var = s->loop->carried.at[i].var;
      emit_assign (block, var,
                   expr_replace (poly_value (s->o->inductions[i], var->type),
                                 s->o->outer->loop.count, count));
    }
}

/* Emit zeros for the members of local objects that STEPS assign.  None has a
   value at the start of an iteration.  */
static void
emit_members (stmt_vec *block, const step_vec *steps, expr_vec *done)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      emit_members (block, &step->loop->body, done);
    else if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR
             && step->target->var->is_member
             && !expr_vec_has (done, step->target))
      {
        expr_vec_add (done, step->target);
        emit_zero (block, step->target);
      }
}

/* Emit the body of LOOP, which is parallel.  */
static void
emit_task (struct sharer *s, struct stmt *loop)
{
  struct ir *ir = loop->ir;
  const struct range *box = loop->ranges.at;
  stmt_vec *block = &loop->body;
  s->distances = NEW_ARRAY (ir->arena, struct expr *, s->o->footprints.n);
  FOR_EACH (f, s->o->footprints)
    if (is_work_array (f))
      {
        struct expr *thread
            = task_field (loop, offsetof (struct polyopt_task, thread));
        s->distances[f->id] = emit_var (
            block, "distance",
            expr_select (expr_lt (box->end, box->last),
                         expr_add (s->copies.shifts[f->id],
                                   expr_mul (thread, s->copies.pitch)),
                         expr_index (ir, 0)));
      }

  emit_inductions (s, block, box->var);
  struct stmt *run
      = emit_for (block, new_index (ir, "count"), box->var, box->end);
  run->simd = SIMD_IF_SAFE;
  FOR_EACH (step, s->loop->body)
    if (step->loop)
      run->simd = SIMD_NEVER;
  emit_members (&run->body, &s->loop->body, &(expr_vec){ 0 });
  emit_lifted_steps (&s->inside, &run->body, &s->loop->body, s->loop->again);
  emit_carrying (&run->body, s->loop);
}

/* Emit the iterations of S, which are so much WORK, for THREADS.  */
static void
emit_parallel_loop (struct sharer *s, stmt_vec *block, struct expr *work,
                    struct expr *threads)
{
  struct ir *ir = s->o->job->ir;
  struct expr *one = expr_index (ir, 1);
  struct expr *team = emit_var (
      block, "team",
      expr_library_call (ir, ir->pointer_type, "polyopt_open", 1, &threads));
  struct expr *last = emit_var (block, "last", expr_plus (s->iterations, -1));
  struct stmt *loop = emit_with_value (block, STMT_PARALLEL, team);
  loop->target = ir_new_var (ir, VAR_LOCAL, ir->pointer_type, "task");
  loop->sharing = POLYOPT_BOXES;
  loop->work = work;
  loop->tasks = expr_index (ir, PIECES_OF_BOX);
  VEC_PUSH (ir->arena, loop->ranges,
            (struct range){ .var = new_index (ir, "from"),
                            .end = new_index (ir, "to"),
                            .first = expr_index (ir, 0),
                            .last = last,
                            .step = 1,
                            .weight = { one, one } });
  emit_task (s, loop);
  emit_call (block, "polyopt_close", 1, &team);
  if (s->copies.memory)
    emit_call (block, "free", 1, &s->copies.memory);
}

/* Emit a loop over the iterations of S from FIRST to LAST, and return it.  */
static struct stmt *
emit_iterations (struct sharer *s, stmt_vec *block, struct expr *first,
                 struct expr *last)
{
  s->count = new_index (first->ir, "count");
  struct stmt *loop = emit_for (block, s->count, first, last);
  emit_inductions (s, &loop->body, s->count);
  emit_members (&loop->body, &s->loop->body, &(expr_vec){ 0 });
  if (s->inside.passes)
    emit_zero (&loop->body, s->inside.passes);
  emit_lifted_steps (&s->inside, &loop->body, &s->loop->body, s->loop->again);
  return loop;
}

/* Emit the iterations of S in groups of lanes, for as long as those pay.  */
static void
emit_in_lanes (struct sharer *s, stmt_vec *block)
{
  struct ir *ir = s->o->job->ir;
  struct ledger ledger = open_ledger (s->o->job, block, s->lanes);
  struct expr *at = emit_var (block, "at", expr_index (ir, 0));
  struct expr *last = expr_plus (at, ledger.width - 1);
  stmt_vec *group = &emit_with_value (block, STMT_WHILE,
                                      expr_and (expr_lt (last, s->iterations),
                                                is_in_credit (&ledger)))
                         ->body;
  s->inside.passes = ledger.passes;
  struct stmt *loop = emit_iterations (s, group, at, last);
  loop->simd = SIMD_INDEPENDENT;
  loop->lanes = s->lanes;
  loop->copies = ledger.width / s->lanes;
  emit_entry (&ledger, &loop->body, expr_sub (s->count, at),
              READ_ONLY + 1 + s->o->footprints.n);
  emit_balance (&ledger, group);
  emit_assign (group, at, expr_plus (last, 1));

  s->inside.passes = NULL;
  emit_iterations (s, block, at, expr_plus (s->iterations, -1));
}

/* Emit the pass of the loop of S in which its test fails.  */
static void
emit_last_pass (const struct sharer *s, stmt_vec *block)
{
  emit_inductions (s, block, s->iterations);
  step_vec header = { 0 };
  FOR_EACH (step, s->loop->body)
    if (expr_is (step->guard, true))
      VEC_PUSH (s->o->job->arena, header, step);
  emit_lifted_steps (&s->outside, block, &header, NULL);
}

/* Emit the steps of the region from FIRST to before END, which are outside the
   loop.  */
static void
emit_outside (const struct sharer *s, stmt_vec *block, int first, int end)
{
  for (int at = first; at < end; at++)
    {
      struct step *step = s->o->region->body.at[at];
      if (step->kind == STEP_LEAVE)
        emit_refusal (s->o->job, block, step->guard, ASSUME_NO_EXIT);
      else
        {
          emit_zero (block, step->target);
          emit_lifted_steps (&s->outside, block, &(step_vec){ &step, 1 },
                             NULL);
        }
    }
}

static struct expr *
has_iterations (const struct opaque_loop *o, struct expr *iterations)
{
  return expr_le (
      expr_index (o->job->ir, o->job->options->force ? 1 : LEAST_ITERATIONS),
      iterations);
}

/* Emit the iterations of S for threads, with the checks that those need.  */
static void
emit_on_threads (struct sharer *s, stmt_vec *block)
{
  const struct opaque_loop *o = s->o;
  struct job *job = o->job;
  bool is_forced = job->options->force;
  struct expr *each = emit_iteration_work (o, block);
  struct expr *work = emit_let (
      block, "work",
      is_forced ? expr_index (job->ir, INT64_MAX)
                : expr_mul (each, expr_with_int (OP_MIN, s->iterations,
                                                 MAX_COUNTED_ITERATIONS)));
  struct expr *threads = emit_threads_for (job, block, work),
              *is_alone = expr_with_int (OP_EQ, threads, 1);
  if (!is_forced)
    emit_refusal (job, block, is_alone, ASSUME_ENOUGH_WORK);
  s->copies = emit_footprint_checks (o, block, s->iterations, each, threads);

  struct stmt *choice = emit_with_value (block, STMT_IF, is_alone);
  emit_trace (job, &choice->body, "serial");
  emit_trace (job, &choice->otherwise, "threads");

  /* A task is handed each variable that the kernel itself assigns.  */
  for (int i = 0; i < s->loop->carried.n; i++)
    emit_zero (block, s->loop->carried.at[i].var);
  FOR_EACH (step, s->loop->body)
    if (expr_is (step->guard, true))
      emit_zero (block, step->target);
  emit_parallel_loop (s, block, work, threads);
}

/* Emit the loop of S with its checks.  */
static void
emit_checked_loop (struct sharer *s, stmt_vec *block)
{
  const struct opaque_loop *o = s->o;
  struct job *job = o->job;
  emit_refusal (job, block, expr_not (o->outer->step->guard),
                ASSUME_ENOUGH_WORK);
  s->iterations = emit_var (block, "iterations", o->outer->loop.iterations);
  emit_refusal (job, block, expr_not (has_iterations (o, s->iterations)),
                ASSUME_ENOUGH_WORK);
  if (s->lanes)
    {
      emit_footprint_checks (o, block, s->iterations, NULL, NULL);
      emit_trace (job, block, "serial");
      emit_in_lanes (s, block);
    }
  else
    emit_on_threads (s, block);
  emit_last_pass (s, block);
}

struct kernel *
generate_opaque_kernel (const struct opaque_loop *o, int lanes)
{
  struct job *job = o->job;
  const struct region *region = o->region;
  bool *is_speculated = find_speculated_scalars (region);
  struct sharer s = { .o = o,
                      .loop = o->outer->step->loop,
                      .outside = { is_speculated, access_outside, NULL, NULL },
                      .inside = { is_speculated, access_inside, &s, NULL },
                      .lanes = lanes };
  struct kernel *kernel = NEW (job->arena, struct kernel);
  kernel->ir = job->ir;
  kernel->inputs = region->inputs;
  kernel->outputs = region->outputs;

  emit_switch (job, &kernel->body);
  emit_outside (&s, &kernel->body, 0, o->position);
  emit_checked_loop (&s, &kernel->body);
  emit_outside (&s, &kernel->body, o->position + 1, region->body.n);
  emit_with_value (&kernel->body, STMT_RETURN, expr_bool (job->ir, true));
  return kernel;
}

struct expr *
generate_opaque_gate (const struct opaque_loop *o)
{
  struct expr *iterations = o->outer->loop.iterations;
  return expr_is_static (iterations) && !(iterations->traits & HAS_DIVISION)
                 && !wants_causes (o->job->options)
             ? has_iterations (o, iterations)
             : expr_bool (o->job->ir, true);
}
