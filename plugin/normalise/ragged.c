/* Loops over ragged rows, as in a sparse matrix.

       for (j = start[i]; j < start[i + 1]; j++)

   becomes a loop from the start of the first row to the end of the last, with
   a test for this row in each step.  Those bounds are a guess, so the device
   gives up on a row that is not within them.  */

#include "normalise/induction.h"
#include "normalise/outline.h"
#include "normalise/solver.h"

enum
{
  /* How many scalars in a row are traced to their assignments.  */
  MAX_TRACED = 12
};

/* The LOOP at line AT.  INDEX counts from the value of START to BOUND, which
   IS_INCLUDED or not.  UPDATE steps it.  */
struct ragged
{
  struct job *job;
  struct outline outline;
  int at;
  struct region_loop *loop;
  struct expr *index, *bound;
  bool is_included;
  struct step *start, *update;

  step_vec before; /* New steps, to go in front of the loop.  */
};

/* Return how many of the lines from FIRST to before END assign VAR.  Set *STEP
   to the last of them.  */
static int
find_assignments (const struct outline *outline, int first, int end,
                  const struct expr *var, struct step **step)
{
  int n = 0;
  for (int at = first; at < end; at++)
    if (line_assigns (outline, at, var))
      n++, *step = outline->lines.at[at].step;
  return n;
}

/* Scalars that are assigned once, from line FIRST to before END, are to give
   way to their values.  */
struct expansion
{
  const struct outline *outline;
  int first, end, depth;
};

static struct expr *
expand_scalar (struct expr *e, void *data)
{
  struct expansion x = *(const struct expansion *)data;
  struct step *step;
  if (!(e->traits & HAS_SCALAR))
    return e;
  if (e->op != OP_VAR)
    return NULL;
  if (x.depth++ == MAX_TRACED || e->var->is_member
      || find_assignments (x.outline, 0, x.outline->lines.n, e, &step) != 1
      || find_assignments (x.outline, x.first, x.end, e, &step) != 1)
    return e;
  struct expr *value = expr_rewrite (step->value, expand_scalar, &x);
  return value->size < MAX_EXPR_SIZE / MAX_TRACED ? value : e;
}

static int
end_of_loop (const struct ragged *r)
{
  return r->outline.lines.at[r->at].end;
}

/* Return E without the scalars that the loop of R sets on its way.  */
static struct expr *
in_loop_terms (const struct ragged *r, struct expr *e)
{
  return expr_rewrite (
      e, expand_scalar,
      &(struct expansion){ &r->outline, r->at + 1, end_of_loop (r), 0 });
}

/* Whether a line outside the loop of R mentions VAR, other than its START.  */
static bool
escapes (const struct ragged *r, const struct expr *var)
{
  for (int at = 0; at < r->outline.lines.n; at++)
    if ((at <= r->at || at >= end_of_loop (r))
        && r->outline.lines.at[at].step != r->start
        && line_mentions (&r->outline, at, var))
      return true;
  return false;
}

/* Whether E has the same value throughout the loop of R, unless that stores to
   what it loads.  */
static bool
stands_still (const struct ragged *r, const struct expr *e)
{
  for (int at = r->at + 1; at < end_of_loop (r); at++)
    {
      const struct step *step = r->outline.lines.at[at].step;
      if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR
          && expr_contains (e, step->target))
        return false;
    }
  return !(e->traits & (HAS_CALL | HAS_DIVISION))
         && !expr_contains (e, r->loop->counter);
}

/* Whether the loop of R counts up by one, to a bound that stands still.  If so
   describe it.  */
static bool
find_bounds (struct ragged *r)
{
  struct expr *test = in_loop_terms (r, r->loop->again);
  if ((test->op != OP_LT && test->op != OP_LE)
      || !is_integer (test->arg[0]->type))
    return false;
  struct expr *index = test->arg[0];
  if (index->op == OP_CONVERT && index->arg[0]->type.bits <= index->type.bits)
    index = index->arg[0];
  if (index->op != OP_VAR || !is_integer (index->type)
      || index->type.kind == KIND_POINTER || index->var->is_member
      || find_assignments (&r->outline, 0, r->at, index, &r->start) != 1
      || find_assignments (&r->outline, r->at, end_of_loop (r), index,
                           &r->update)
             != 1)
    return false;
  r->index = index;
  r->bound = test->arg[1];
  r->is_included = test->op == OP_LE;
  return r->update->guard == r->loop->again
         && in_loop_terms (r, r->update->value) == expr_plus (index, 1)
         && stands_still (r, r->bound) && !escapes (r, index);
}

/* Whether the iteration that finds the end of the row can be left out.  */
static bool
tests_first (const struct ragged *r)
{
  FOR_EACH (step, r->loop->body)
    {
      struct step *only;
      if (step->kind != STEP_PRELOAD
          && !expr_implies (step->guard, r->loop->again)
          && (step->kind != STEP_ASSIGN || step->target->op != OP_VAR
              || (step->value->traits & HAS_CALL) || escapes (r, step->target)
              || find_assignments (&r->outline, 0, r->outline.lines.n,
                                   step->target, &only)
                     != 1))
        return false;
    }
  return true;
}

/* Return the last value of its counter for which LOOP gets to STEP, or null.
 */
static struct expr *
last_counter (struct region_loop loop, const struct step *step)
{
  bool is_tested = expr_implies (step->guard, loop.again);
  loop.body = (step_vec){ 0 };
  struct expr *last = count_trips (&loop, NO_ORIGIN);
  return last ? expr_plus (last, -is_tested) : NULL;
}

static struct expr *
preload (struct expr *e, void *data)
{
  struct ragged *r = data;
  if (e->op != OP_LOAD)
    return NULL;
  struct expr *address = expr_rewrite (e->arg[0], preload, r);
  struct step *step = step_append (&r->before, STEP_PRELOAD, r->loop->origin,
                                   expr_bool (e->ir, true));
  step->value = expr_load (e->type, address, 0);
  void **var = ANSWER (r->job, "edge", step->value);
  if (!*var)
    *var = ir_new_var (e->ir, VAR_PRELOAD, e->type, "edge");
  step->target = *var;

  /* A guess need not stay true.  */
  step->is_safe = step->is_probed = step->is_unclobbered = true;
  return step->target;
}

/* Return an invariant index that E is likely to be in the first row of R, or
   in the one that IS_LAST.  Return null if there is none.  */
static struct expr *
guess (struct ragged *r, struct expr *e, bool is_last)
{
  const struct line *lines = r->outline.lines.at;
  e = expr_rewrite (e, expand_scalar,
                    &(struct expansion){ &r->outline, 0, r->at, 0 });
  for (int at = r->at; lines[at].parent >= 0; at = lines[at].parent)
    {
      const struct region_loop *loop = lines[lines[at].parent].step->loop;
      struct expr *value
          = is_last ? last_counter (*loop, lines[at].step) : loop->first;
      if (!value)
        return NULL;
      e = expr_replace (e, loop->counter, value);
    }
  if (e->counters || e->size >= MAX_EXPR_SIZE / MAX_TRACED
      || (e->traits & (HAS_SCALAR | HAS_CALL | HAS_REAL)))
    return NULL;
  return expr_to_index (expr_rewrite (e, preload, r));
}

static struct expr *
mark_as_moved (struct expr *e, void *data)
{
  if (e->op != OP_LOAD || e->group != 0)
    return NULL;
  return expr_load (e->type, expr_rewrite (e->arg[0], mark_as_moved, data),
                    GROUP_MOVED);
}

/* Return the bound of R as it is evaluated once, ahead of the loop's stores.
 */
static struct expr *
hoisted_bound (const struct ragged *r)
{
  struct expr *moved = expr_rewrite (r->bound, mark_as_moved, NULL),
              *bound = r->bound;
  for (int at = r->at + 1; at < end_of_loop (r); at++)
    {
      struct step *step = r->outline.lines.at[at].step;
      if (step->kind == STEP_ASSIGN && step->target->op == OP_LOAD)
        {
          VEC_PUSH (moved->ir->arena, step->overtaken_by, (int)GROUP_MOVED);
          bound = moved;
        }
    }
  return bound;
}

/* Return a new scalar called NAME, which is set in front of the loop of R to
   VALUE if IS_VALID holds.  */
static struct expr *
set_edge (struct ragged *r, const char *name, struct expr *is_valid,
          struct expr *value)
{
  struct expr *edge = ir_new_var (value->ir, VAR_SCALAR, INDEX_TYPE, name);
  step_append_assign (
      &r->before, r->loop->origin, r->outline.lines.at[r->at].step->guard,
      edge, expr_select (is_valid, value, give_up (value->ir, INDEX_TYPE)));
  return edge;
}

/* Set the edges of the row of R, which must lie within those that FIRST and
   BOUND give.  Its index is then the same in each type that the test has, and
   does not wrap.  */
static void
find_edges (struct ragged *r, struct expr *first, struct expr *bound)
{
  struct expr *start = expr_to_index (r->start->value),
              *own = expr_to_index (hoisted_bound (r));
  struct expr *is_valid = expr_le (expr_with_int (OP_MAX, first, 0), start);
  if (is_signed (r->bound->type) && !is_signed (r->index->type))
    is_valid = expr_and (
        is_valid, expr_with_int (OP_LE, start, type_max (r->bound->type)));
  r->loop->row_first = set_edge (r, "first", is_valid, start);
  int64_t low = -(r->is_included && is_signed (r->bound->type)),
          high = type_max (r->index->type) - r->is_included;
  r->loop->row_last = set_edge (
      r, "last",
      expr_and (expr_le (expr_index (own->ir, low), own),
                expr_le (own, expr_with_int (OP_MIN, bound, high))),
      expr_plus (own, r->is_included - 1));
}

/* Have the loop of R count from FIRST while AGAIN holds, and its steps run
   only within the row.  */
static void
cover (struct ragged *r, struct expr *first, struct expr *again)
{
  struct region_loop *loop = r->loop;
  struct expr *counter = loop->counter;
  step_vec body = { 0 };
  FOR_EACH (step, loop->body)
    if (step->kind != STEP_PRELOAD && step != r->update)
      {
        expr_vec tests = { 0 };
        expr_conjuncts (expr_replace (step->guard, loop->again,
                                      expr_bool (again->ir, true)),
                        &tests);
        step->guard
            = expr_and (expr_and (again, expr_le (loop->row_first, counter)),
                        expr_le (counter, loop->row_last));
        FOR_EACH (test, tests)
          step->guard = expr_and (step->guard, test);
        step_replace (step, r->index, expr_convert (r->index->type, counter));
        VEC_PUSH (again->ir->arena, body, step);
      }
  counter->var->source_name = r->index->var->source_name;
  loop->body = body;
  loop->first = first;
  loop->again = again;
}

/* Put the new steps of R in front of its loop, in place of its START.  */
static void
commit (const struct ragged *r)
{
  const struct line *line = &r->outline.lines.at[r->at];
  step_vec *around = &r->outline.lines.at[line->parent].step->loop->body,
           steps = { 0 };
  FOR_EACH (step, *around)
    {
      for (int i = 0; step == line->step && i < r->before.n; i++)
        VEC_PUSH (r->index->ir->arena, steps, r->before.at[i]);
      if (step != r->start)
        VEC_PUSH (r->index->ir->arena, steps, step);
    }
  *around = steps;
}

static bool
cover_loop (struct ragged *r)
{
  if (!find_bounds (r) || !tests_first (r))
    return false;
  FOR_EACH (step, r->loop->body)
    if (step->kind == STEP_PRELOAD)
      {
        step->guard = expr_bool (r->index->ir, true);
        VEC_PUSH (r->index->ir->arena, r->before, step);
      }
  struct expr *first = guess (r, r->start->value, false),
              *bound = guess (r, r->bound, true);
  if (!first || !bound)
    return false;
  find_edges (r, first, bound);
  cover (
      r, first,
      expr_binary (r->is_included ? OP_LE : OP_LT, r->loop->counter, bound));
  commit (r);
  return true;
}

bool
cover_ragged_loops (struct job *job, struct region *region)
{
  struct outline outline = outline_region (region);
  for (int at = 0; at < outline.lines.n; at++)
    {
      struct region_loop *loop = outline.lines.at[at].step->loop;
      if (!loop || expr_is_static (loop->again))
        continue;
      if (!cover_loop (&(struct ragged){
              .job = job, .outline = outline, .at = at, .loop = loop }))
        return decline (job, REASON_TRIP_COUNT, loop->origin);
      outline = outline_region (region);
      at = 0;
    }
  return true;
}
