/* Recognising the nests that are common outside numeric code, and gain
   nothing: fills, copies and checksums.  A mistake here costs only speed.  */

#include "normalise/triage.h"

#include "ir/extrema.h"
#include "normalise/induction.h"
#include "normalise/outline.h"

#include <stdlib.h>

enum
{
  /* An access that moves further than this may want another loop order.  */
  MAX_STREAM_STRIDE = 32
};

bool
only_moves (const struct expr *value)
{
  return value->op == OP_LOAD || value->op == OP_VAR
         || !(value->counters || (value->traits & (HAS_LOAD | HAS_SCALAR)));
}

/* Whether E, if it is a load, walks through memory as COUNTER advances.  */
static bool
streams (struct expr *e, struct expr *counter)
{
  int64_t stride;
  return e->op != OP_LOAD
         || (find_slope (e->arg[0], counter, &stride) && stride != 0
             && llabs (stride) <= MAX_STREAM_STRIDE);
}

/* Whether STEP, directly in LOOP, only moves data in the best order.  */
static bool
moves_in_order (const struct step *step, const struct region_loop *loop)
{
  return only_moves (step->value) && !(step->guard->traits & HAS_LOAD)
         && streams (step->target, loop->counter)
         && streams (step->value, loop->counter);
}

static bool
reads_any (const struct step *step, const expr_vec *vars)
{
  FOR_EACH (var, *vars)
    if (step_reads (step, var))
      return true;
  return false;
}

/* Whether the nest at line TOP stores nothing, and all that its inner loops
   compute waits for the previous iteration of the outermost.  */
static bool
is_checksum (const struct outline *outline, int top)
{
  const struct line *lines = outline->lines.at;
  expr_vec chain = { 0 };
  for (int at = top + 1; at < lines[top].end; at++)
    {
      const struct step *step = lines[at].step;
      if (step->kind != STEP_ASSIGN)
        continue;
      if (step->target->op == OP_LOAD)
        return false;
      for (int before = 0; before < top; before++)
        if (line_assigns (outline, before, step->target))
          expr_vec_add (&chain, step->target);
    }

  for (int at = top + 1; at < lines[top].end; at++)
    if (lines[at].step->kind != STEP_ASSIGN)
      continue;
    else if (reads_any (lines[at].step, &chain))
      expr_vec_add (&chain, lines[at].step->target);
    else if (lines[at].parent != top)
      return false;
  return true;
}

/* Whether the loops inside the nest at line TOP do more than move data.  */
static bool
computes (const struct outline *outline, int top)
{
  const struct line *lines = outline->lines.at;
  for (int at = top + 1; at < lines[top].end; at++)
    if (lines[at].step->kind == STEP_ASSIGN && lines[at].parent != top
        && !moves_in_order (lines[at].step,
                            lines[lines[at].parent].step->loop))
      return true;
  return false;
}

/* Whether E is a call that only the plugin's vectoriser gives lanes.  */
static bool
lacks_vectors_in_gcc (const struct expr *e)
{
  return e->op == OP_CALL
         && (e->callee->vector_form == VECTOR_COMPOSED
             || (e->callee->vector_form == VECTOR_SQRT
                 && e->callee->errno_effect != ERRNO_UNTOUCHED));
}

static struct expr *
add_arithmetic (struct expr *e, void *count)
{
  if (e->type.kind == KIND_REAL && e->n_args && e->op != OP_LOAD)
    *(int *)count += lacks_vectors_in_gcc (e)              ? HEAVY_ARITHMETIC
                     : e->op == OP_DIV || e->op == OP_CALL ? SLOW_ARITHMETIC
                                                           : 1;
  return e->traits & (HAS_REAL | HAS_CALL) ? NULL : e;
}

static bool
is_heavy (const struct outline *outline, int top)
{
  const struct line *lines = outline->lines.at;
  int count = 0;
  for (int at = top + 1; at < lines[top].end; at++)
    if (lines[at].step->kind == STEP_ASSIGN)
      expr_rewrite (lines[at].step->value, add_arithmetic, &count);
  return count >= HEAVY_ARITHMETIC;
}

/* Whether the nest at line TOP may keep an extremum of reals, which GCC leaves
   scalar.  */
static bool
compares_reals (const struct outline *outline, int top)
{
  for (int at = top + 1; at < outline->lines.at[top].end; at++)
    {
      const struct step *step = outline->lines.at[at].step;
      if (step->kind == STEP_ASSIGN && step->target->type.kind == KIND_REAL
          && (extremum_op (step->value, step->target) != OP_CONST
              || (step->value->op == OP_SELECT
                  && expr_contains (step->value->arg[0], step->target)
                  && step->target->op == OP_VAR)))
        return true;
    }
  return false;
}

bool
is_promising (struct region *region)
{
  struct outline outline = outline_region (region);
  for (int top = 0; top < outline.lines.n; top = outline.lines.at[top].end)
    if (is_heavy (&outline, top) || compares_reals (&outline, top)
        || (computes (&outline, top) && !is_checksum (&outline, top)))
      return true;
  return false;
}
