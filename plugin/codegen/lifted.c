/* Code for lifted steps.  It gives GCC back the source's own control flow:
   steps share the tests that their guards start with, and a loop has its test
   where the source has it.  */

#include "codegen/lifted.h"

/* The tests that are open in a block, and the block within each.  */
struct cursor
{
  stmt_vec *block;
  expr_vec tests;
  VEC (stmt_vec *) blocks;
};

/* Return the block of C for a step with GUARD.  A lifted guard names only
   scalars that are assigned once, so a test stays valid while it is open.  */
static stmt_vec *
block_under (struct cursor *c, struct expr *guard, const struct expr *known)
{
  expr_vec tests = { 0 };
  expr_conjuncts (guard, &tests);
  stmt_vec *block = c->block;
  int depth = 0;
  FOR_EACH (test, tests)
    if (test != known)
      {
        if (depth == c->tests.n || c->tests.at[depth] != test)
          {
            c->tests.n = c->blocks.n = depth;
            VEC_PUSH (guard->ir->arena, c->tests, test);
            VEC_PUSH (guard->ir->arena, c->blocks, emit_if (block, test));
          }
        block = c->blocks.at[depth++];
      }
  c->tests.n = c->blocks.n = depth;
  return block;
}

static struct expr *
note_variable (struct expr *e, void *is_speculated)
{
  if (e->op == OP_VAR)
    ((bool *)is_speculated)[e->var->id] = true;
  return NULL;
}

static struct expr *
note_speculation (struct expr *e, void *is_speculated)
{
  if (e->op != OP_SELECT && e->op != OP_OR && e->op != OP_AND)
    return NULL;
  return expr_rewrite (e, note_variable, is_speculated);
}

static void
note_steps (const step_vec *steps, bool *is_speculated)
{
  FOR_EACH (step, *steps)
    {
      expr_vec parts = { 0 };
      expr_conjuncts (step->guard, &parts);
      if (step->kind == STEP_ASSIGN)
        {
          expr_vec_add (&parts, step->target);
          expr_vec_add (&parts, step->value);
        }
      for (int i = 0; step->loop && i < step->loop->carried.n; i++)
        {
          expr_vec_add (&parts, step->loop->carried.at[i].initial);
          expr_vec_add (&parts, step->loop->carried.at[i].next);
        }
      if (step->loop)
        {
          expr_vec_add (&parts, step->loop->again);
          note_steps (&step->loop->body, is_speculated);
        }
      FOR_EACH (part, parts)
        expr_rewrite (part, note_speculation, is_speculated);
    }
}

bool *
find_speculated_scalars (const struct region *region)
{
  bool *is_speculated
      = NEW_ARRAY (region->ir->arena, bool, region->ir->vars.n);
  note_steps (&region->body, is_speculated);
  return is_speculated;
}

void
emit_zero (stmt_vec *block, struct expr *var)
{
  emit_assign (block, var, expr_zero (var->ir, var->type));
}

/* Emit zeros for the speculated scalars of STEPS that may be skipped, as all
   are if they ARE_GUARDED.  Otherwise those would be undefined, or be carried
   from one iteration to the next.  */
static void
emit_zeros (const struct lifted_emitter *emitter, stmt_vec *block,
            const step_vec *steps, bool are_guarded)
{
  FOR_EACH (step, *steps)
    if (are_guarded || !expr_is (step->guard, true))
      {
        for (int i = 0; step->loop && i < step->loop->carried.n; i++)
          if (emitter->is_speculated[step->loop->carried.at[i].var->var->id])
            emit_zero (block, step->loop->carried.at[i].var);
        if (step->loop)
          emit_zeros (emitter, block, &step->loop->body, true);
        else if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR
                 && !step->target->var->is_member
                 && emitter->is_speculated[step->target->var->id])
          emit_zero (block, step->target);
      }
}

/* Return the first steps of LOOP, as long as they assign without a guard.  */
static step_vec
header_of (const struct region_loop *loop)
{
  step_vec header = loop->body;
  for (header.n = 0; header.n < loop->body.n; header.n++)
    if (header.at[header.n]->kind != STEP_ASSIGN
        || !expr_is (header.at[header.n]->guard, true))
      break;
  return header;
}

void
emit_carrying (stmt_vec *block, const struct region_loop *loop)
{
  struct expr **next
      = NEW_ARRAY (loop->again->ir->arena, struct expr *, loop->carried.n);
  for (int i = 0; i < loop->carried.n; i++)
    next[i] = emit_var (block, "next", loop->carried.at[i].next);
  for (int i = 0; i < loop->carried.n; i++)
    emit_assign (block, loop->carried.at[i].var, next[i]);
}

static void
emit_loop (const struct lifted_emitter *emitter, stmt_vec *block,
           const struct region_loop *loop)
{
  for (int i = 0; i < loop->carried.n; i++)
    emit_assign (block, loop->carried.at[i].var, loop->carried.at[i].initial);

  step_vec header = header_of (loop), rest = loop->body;
  rest.at += header.n;
  rest.n -= header.n;
  bool is_at_top = !emitter->passes && rest.n > 0 && loop->again->op != OP_AND
                   && loop->again->op != OP_OR;
  FOR_EACH (step, rest)
    is_at_top = is_at_top && expr_implies (step->guard, loop->again);
  if (is_at_top)
    {
      emit_lifted_steps (emitter, block, &header, NULL);
      block = &emit_with_value (block, STMT_WHILE, loop->again)->body;
      emit_lifted_steps (emitter, block, &rest, loop->again);
      emit_carrying (block, loop);
      emit_lifted_steps (emitter, block, &header, NULL);
      return;
    }
  struct expr *goes_on
      = emit_var (block, "goes_on", expr_bool (loop->again->ir, true));
  struct stmt *repeat = emit_with_value (block, STMT_WHILE, goes_on);
  repeat->settles = emitter->passes != NULL;
  block = &repeat->body;
  emit_lifted_steps (emitter, block, &loop->body, NULL);
  emit_assign (block, goes_on, loop->again);
  block = emit_if (block, goes_on);
  emit_carrying (block, loop);
  if (emitter->passes)
    emit_assign (block, emitter->passes,
                 expr_with_int (OP_ADD, emitter->passes, 1));
}

struct site
{
  const struct lifted_emitter *emitter;
  const struct step *step;
};

static struct expr *
replace_access (struct expr *e, void *data)
{
  const struct site *site = data;
  if (e->op == OP_LOAD)
    return site->emitter->access (site->emitter, site->step, e);
  return e->traits & HAS_LOAD ? NULL : e;
}

void
emit_lifted_steps (const struct lifted_emitter *emitter, stmt_vec *block,
                   const step_vec *steps, const struct expr *known)
{
  struct cursor cursor = { .block = block };
  emit_zeros (emitter, block, steps, false);
  FOR_EACH (step, *steps)
    if (step->loop)
      emit_loop (emitter, block_under (&cursor, step->guard, known),
                 step->loop);
    else if (step->kind == STEP_ASSIGN)
      {
        struct site site = { emitter, step };
        emit_assign (block_under (&cursor, step->guard, known),
                     expr_rewrite (step->target, replace_access, &site),
                     expr_rewrite (step->value, replace_access, &site))
            ->origin
            = step->origin;
      }
}
