/* Lanes for an opaque loop whose iterations each run to convergence.

   How long the inner loops take is not known even to the guard, so there is no
   estimate.  They must do so much arithmetic, all of it in vectors, that the
   lanes gain even if most of them finish early.  */

#include "schedule/converging.h"

#include "normalise/triage.h"

enum
{
  /* Two lanes would not pay for their masks.  */
  LEAST_LANES = 4,

  /* GCC's time grows faster than the square of the scalars that keep their
     values under a mask, and that many do not fit the registers anyway.  */
  MOST_CARRIED = 32,

  /* Longer loops overlap their own operations, and are slow to compile.  */
  MOST_ARITHMETIC = 1000
};

/* What the steps of some inner loops do.  */
struct survey
{
  int arithmetic, carried, bits;
  bool is_scalar;
};

static bool
lacks_vectors (const struct expr *e)
{
  if (e->op == OP_CALL)
    return e->callee->vector_form == VECTOR_NONE;
  return e->op == OP_LOAD || e->op == OP_ADD_OVERFLOWS
         || e->op == OP_MUL_OVERFLOWS
         || ((e->op == OP_DIV || e->op == OP_REM) && is_integer (e->type)
             && e->arg[1]->op != OP_CONST);
}

static struct expr *
note_operation (struct expr *e, void *data)
{
  struct survey *s = data;
  s->is_scalar |= lacks_vectors (e);
  s->bits = e->type.bits > s->bits ? e->type.bits : s->bits;
  if (e->type.kind == KIND_REAL && e->n_args)
    s->arithmetic += e->op == OP_DIV || e->op == OP_CALL ? SLOW_ARITHMETIC : 1;
  return NULL;
}

static void
survey_loop (struct survey *s, const struct region_loop *loop)
{
  s->carried += loop->carried.n;
  FOR_EACH (step, loop->body)
    if (step->loop)
      survey_loop (s, step->loop);
    else if (step->kind == STEP_ASSIGN)
      {
        s->is_scalar
            |= step->target->op != OP_VAR || step->target->var->is_member;
        expr_rewrite (step->value, note_operation, s);
      }
}

int
choose_converging_lanes (const struct opaque_loop *o)
{
  struct survey s = { .bits = 32 };
  bool converges = false;
  FOR_EACH (action, o->outer->body)
    if (action->kind == ACTION_LOOP)
      {
        int before = s.arithmetic;
        survey_loop (&s, action->step->loop);
        converges |= !action->loop.count
                     && s.arithmetic - before >= HEAVY_ARITHMETIC;
      }
  const struct target *target = &o->job->target;
  int bytes = target->integer_vector_bytes < target->real_vector_bytes
                  ? target->integer_vector_bytes
                  : target->real_vector_bytes;
  int lanes = 8 * bytes / s.bits;
  bool is_large = s.carried > MOST_CARRIED || s.arithmetic > MOST_ARITHMETIC;
  return converges && !s.is_scalar && !is_large && !has_work_array (o->outer)
                 && lanes >= LEAST_LANES
             ? lanes
             : 0;
}
