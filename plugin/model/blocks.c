/* Cutting the assignments of a region into statements.  */

#include "model/blocks.h"

enum
{
  /* The most assignments of a run, and of a region, that all stay apart.  */
  MAX_SPLIT_RUN = 10,
  MAX_SPLIT_REGION = 24
};

/* A scalar is mentioned by STEPS from FIRST to LAST, and by no others unless
   it ESCAPES.  */
struct range_of_use
{
  const step_vec *steps;
  int first, last;
  bool escapes;
};

struct blocks
{
  struct range_of_use *uses; /* By variable.  */
  int n_assignments;
  bool may_merge;

  /* The step that is being surveyed.  */
  const step_vec *steps;
  int at;
};

static struct expr *
note_use (struct expr *e, void *data)
{
  struct blocks *blocks = data;
  if (e->op == OP_VAR && e->var->kind == VAR_SCALAR)
    {
      struct range_of_use *use = &blocks->uses[e->var->id];
      if (!use->steps)
        *use = (struct range_of_use){ blocks->steps, blocks->at, 0, false };
      use->last = blocks->at;
      use->escapes |= use->steps != blocks->steps
                      || blocks->steps->at[blocks->at]->kind != STEP_ASSIGN;
    }
  return e->traits & HAS_SCALAR ? NULL : e;
}

static void
survey (struct blocks *blocks, const step_vec *steps)
{
  for (int at = 0; at < steps->n; at++)
    {
      struct step own = *steps->at[at];
      own.loop = NULL;
      blocks->steps = steps;
      blocks->at = at;
      blocks->n_assignments += own.kind == STEP_ASSIGN;
      step_rewrite (&own, note_use, blocks);
      const struct region_loop *loop = steps->at[at]->loop;
      if (!loop)
        continue;
      expr_rewrite (loop->first, note_use, blocks);
      expr_rewrite (loop->again, note_use, blocks);
      survey (blocks, &loop->body);
    }
}

const struct blocks *
find_blocks (const struct region *region, bool may_merge)
{
  struct ir *ir = region->ir;
  struct blocks *blocks = NEW (ir->arena, struct blocks);
  blocks->uses = NEW_ARRAY (ir->arena, struct range_of_use, ir->vars.n);
  blocks->may_merge = may_merge;
  survey (blocks, &region->body);
  FOR_EACH (output, region->outputs)
    blocks->uses[output->var->id].escapes = true;
  return blocks;
}

bool
is_local_to (const struct blocks *blocks, const struct expr *var,
             const step_vec *steps, int first, int end)
{
  const struct range_of_use *use = &blocks->uses[var->var->id];
  return !use->escapes && use->steps == steps && use->first >= first
         && use->last < end && steps->at[end - 1]->target != var;
}

/* Whether STEP, one of STEPS, sets a scalar that an outer loop set first.  */
static bool
accumulates (const struct blocks *blocks, const step_vec *steps,
             const struct step *step)
{
  return step->target->op == OP_VAR
         && blocks->uses[step->target->var->id].steps != steps;
}

/* The sums with which a run ends stay apart, as they may be reductions.  */
int
end_of_block (const struct blocks *blocks, const step_vec *steps, int first)
{
  int end = first + 1, length = 0, n_merged = 0;
  for (int at = first; at < steps->n && blocks->may_merge; at++)
    {
      const struct step *step = steps->at[at];
      if (step->loop || step->is_move || step->is_swap)
        break;
      length += step->kind == STEP_ASSIGN;
      if (step->kind == STEP_ASSIGN && !accumulates (blocks, steps, step))
        end = at + 1, n_merged = length;
    }
  return n_merged > MAX_SPLIT_RUN || blocks->n_assignments > MAX_SPLIT_REGION
             ? end
             : first + 1;
}
