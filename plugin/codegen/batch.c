/* What a block has delayed, as a region of its own.  */

#include "codegen/batch.h"

const struct assignment *
delayed_assignment (const struct delay *delay, const struct step *step,
                    const struct statement **stmt)
{
  const struct assignment *found = NULL;
  FOR_EACH (own, delay->statements)
    FOR_EACH (a, own->body)
      if (a->step->original == step && a->step->target == step->target)
        {
          /* The model has cut the step in two.  */
          if (found)
            decline (delay->scop->job, REASON_SUBSCRIPT, step->origin);
          found = a;
          if (stmt)
            *stmt = own;
        }
  return found;
}

/* Return E, a part of STMT, with what is saved loaded from its buffers.  */
static struct expr *
with_saved (const struct delay *delay, const struct batch *batch,
            const struct statement *stmt, struct expr *e)
{
  expr_vec from = { 0 }, to = { 0 };
  struct expr *row
      = stmt->depth > delay->row ? stmt->loops[delay->row]->counter : NULL;
  for (int i = 0; i < delay->saved.n; i++)
    if (delay->saved.at[i]->stmt == stmt)
      {
        VEC_PUSH (e->ir->arena, from, delay->saved.at[i]->ref);
        VEC_PUSH (e->ir->arena, to,
                  saved_value (batch, i, stmt->loops[0]->counter, row));
      }
  return expr_replace_all (e, from.n, from.at, to.at);
}

static bool
has_delayed (const struct delay *delay, const struct step *loop)
{
  FOR_EACH (stmt, delay->statements)
    if (is_within (stmt, loop))
      return true;
  return false;
}

/* Append to TO the part of STEP that is delayed.  Tests on data all move into
   the assignments, since only those that run have their operands saved.  */
static void
add_delayed (const struct delay *delay, const struct batch *batch,
             step_vec *to, const struct step *step)
{
  const struct statement *stmt;
  const struct assignment *a = delayed_assignment (delay, step, &stmt);
  struct expr *guard = conjuncts_that_are (step->guard, true);
  if (!a && (!step->loop || !has_delayed (delay, step)))
    return;

  /* The tests that are left out may be what keeps a divisor from zero.  */
  if ((guard->traits | (step->loop ? step->loop->first->traits : 0))
      & HAS_DIVISION)
    decline (delay->scop->job, REASON_SUBSCRIPT, step->origin);
  if (a)
    {
      struct expr *edge = expr_plus (batch->end, delay->shift);
      guard = expr_and (
          guard,
          expr_le (edge, stmt->loops[column_of (delay, stmt)]->counter));
      step_append_assign (
          to, step->origin,
          expr_and (guard, with_saved (delay, batch, stmt, a->condition)),
          a->target, with_saved (delay, batch, stmt, a->value));
      return;
    }
  struct region_loop *loop
      = step_append (to, STEP_LOOP, step->origin, guard)->loop;
  *loop = *step->loop;
  loop->body = (step_vec){ 0 };
  FOR_EACH (inner, step->loop->body)
    add_delayed (delay, batch, &loop->body, inner);
}

/* If E comes from outside the batch at DATA, return an input for it.  Nothing
   that is known of an input of the whole region need hold of that.  */
static struct expr *
take_as_input (struct expr *e, void *data)
{
  struct batch *batch = data;
  if (e->op != OP_VAR || e->var->kind == VAR_COUNTER
      || e->var->kind == VAR_SCALAR)
    return NULL;
  expr_vec *inputs = &batch->region->inputs;
  int at = expr_vec_add (&batch->arguments, e);
  if (at == inputs->n)
    {
      struct expr *input
          = ir_new_var (e->ir, VAR_INPUT, e->type, e->var->name);
      input->var->is_lower_bound = e->var->is_lower_bound;
      VEC_PUSH (e->ir->arena, *inputs, input);
    }
  return inputs->at[at];
}

struct batch
make_batch (const struct delay *delay)
{
  struct ir *ir = delay->region->ir;
  struct batch batch = { .delay = delay,
                         .job = delay->scop->job,
                         .region = NEW (ir->arena, struct region) };
  batch.region->ir = ir;
  batch.region->has_readable_rows = true;
  batch.first = new_index (ir, "first");
  batch.last = new_index (ir, "last");
  batch.end = new_index (ir, "end");
  batch.top = new_index (ir, "top");
  batch.pitch = new_index (ir, "pitch");
  for (int i = 0; i < delay->saved.n; i++)
    VEC_PUSH (ir->arena, batch.buffers,
              ir_new_var (ir, VAR_LOCAL, ir->pointer_type, "saved"));

  struct expr *k = delay->outer->loop->counter;
  struct step *steps
      = step_append (&batch.region->body, STEP_LOOP, delay->outer->origin,
                     expr_bool (ir, true));
  steps->loop->counter = k;
  steps->loop->first = batch.first;
  steps->loop->again = expr_le (k, batch.last);
  FOR_EACH (step, delay->outer->loop->body)
    add_delayed (delay, &batch, &steps->loop->body, step);
  FOR_EACH (nest, steps->loop->body)
    nest->guard = expr_and (
        expr_and (steps->loop->again, expr_lt (k, batch.end)), nest->guard);
  step_rewrite (steps, take_as_input, &batch);
  return batch;
}
