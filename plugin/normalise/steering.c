/* What decides whether, and from where, the source performs a preload.

   All loads of one address share a variable, as if no store could change it.
   Folding may then remove that variable from a guard or an address, as in
   "*m == old".  The source still depends on it, so the dependence is traced in
   the steps as they were lifted.  */

#include "normalise/steering.h"

/* What is known of a lifted variable.  */
struct source
{
  expr_vec operands; /* The expressions that decide its value.  */
  bool is_in_loop;
  const struct step *last_search; /* The last preload that has led to it.  */
};

struct tracer
{
  struct arena *arena;
  const step_vec *preloads;
  struct source *sources;

  expr_vec around; /* The guards and tests of the current loops.  */
  expr_vec loaded; /* The variables of the preloads so far.  */
  struct step *preload;
  expr_vec pending;
};

static void
find_sources (struct tracer *t, const step_vec *steps, bool is_in_loop)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      {
        for (int i = 0; i < step->loop->carried.n; i++)
          {
            struct carried c = step->loop->carried.at[i];
            expr_vec *operands = &t->sources[c.var->var->id].operands;
            VEC_PUSH (t->arena, *operands, c.initial);
            VEC_PUSH (t->arena, *operands, c.next);
            VEC_PUSH (t->arena, *operands, step->loop->again);
          }
        find_sources (t, &step->loop->body, true);
      }
    else if (step->target && step->target->op == OP_VAR)
      {
        struct source *source = &t->sources[step->target->var->id];
        VEC_PUSH (t->arena, source->operands, step->value);
        source->is_in_loop = is_in_loop;
      }
}

/* If E is a variable that is new to the search in DATA, note what it is.  */
static struct expr *
visit (struct expr *e, void *data)
{
  struct tracer *t = data;
  if (e->op != OP_VAR)
    return e->traits & HAS_SCALAR ? NULL : e;
  struct source *source = &t->sources[e->var->id];
  if (source->last_search == t->preload)
    return e;
  source->last_search = t->preload;
  FOR_EACH (operand, source->operands)
    VEC_PUSH (t->arena, t->pending, operand);
  FOR_EACH (other, t->preloads[e->var->id])
    if (!other->is_unclobbered && other != t->preload)
      {
        if (expr_vec_has (&t->loaded, other->target))
          expr_vec_add (&t->preload->steered_by, other->target);
        t->preload->is_steered_in_loop |= source->is_in_loop;
      }
  return e;
}

/* Find what steers PRELOAD, which stands for LIFTED.  */
static void
trace_preload (struct tracer *t, const struct step *lifted,
               struct step *preload)
{
  t->preload = preload;
  VEC_PUSH (t->arena, t->pending, lifted->guard);
  VEC_PUSH (t->arena, t->pending, lifted->value);
  FOR_EACH (test, t->around)
    VEC_PUSH (t->arena, t->pending, test);
  while (t->pending.n)
    expr_rewrite (t->pending.at[--t->pending.n], visit, t);
}

static void
trace_steps (struct tracer *t, const step_vec *steps)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      {
        VEC_PUSH (t->arena, t->around, step->guard);
        VEC_PUSH (t->arena, t->around, step->loop->again);
        trace_steps (t, &step->loop->body);
        t->around.n -= 2;
      }
    else if (step->target && step->target->op == OP_VAR)
      FOR_EACH (preload, t->preloads[step->target->var->id])
        {
          if (!preload->is_safe)
            trace_preload (t, step, preload);
          expr_vec_add (&t->loaded, preload->target);
        }
}

void
trace_steering (const struct region *lifted, int n_lifted,
                const step_vec *preloads)
{
  struct arena *arena = lifted->ir->arena;
  struct tracer t = { .arena = arena,
                      .preloads = preloads,
                      .sources = NEW_ARRAY (arena, struct source, n_lifted) };
  find_sources (&t, &lifted->body, false);
  trace_steps (&t, &lifted->body);
}
