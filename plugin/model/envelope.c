/* The envelope of a region that is led by data.

   Tests on data are taken to hold, and the outermost loop never to stop early.
   An index that a search has chosen takes each of the values that the search
   tries, in a copy of its loop.  */

#include "model/envelope.h"

#include "model/access.h"

#include "normalise/outline.h"

enum
{
  MAX_CANDIDATES = 3
};

/* An index may be the VALUE that line AT assigns.  */
struct candidate
{
  struct expr *value;
  int at;
};

typedef VEC (struct candidate) candidate_vec;

struct enveloper
{
  struct job *job;
  struct outline outline;
  const struct step *outer;
};

/* Where steps go.  They stand for ORIGINAL.  */
struct place
{
  step_vec *steps;
  int depth;
  const struct step *original;
  bool is_speculated;
};

static const struct step *
step_at (const struct enveloper *v, int at)
{
  return at < 0 ? NULL : v->outline.lines.at[at].step;
}

static const struct step *
loop_around (const struct enveloper *v, int at)
{
  return step_at (v, v->outline.lines.at[at].parent);
}

/* Add to FOUND the values that E, which line AT assigns, may have.  Return
   false unless each is static, and from the same outermost iteration.  */
static bool
find_candidates (const struct enveloper *v, struct expr *e, int at,
                 expr_vec *seen, candidate_vec *found)
{
  if (expr_is_static (e))
    {
      int parent = v->outline.lines.at[at].parent;
      VEC_PUSH (v->job->arena, *found, (struct candidate){ e, at });
      return parent >= 0 && found->n <= MAX_CANDIDATES
             && (step_at (v, parent) == v->outer
                 || loop_around (v, parent) == v->outer);
    }
  if (e->op == OP_SELECT)
    return find_candidates (v, e->arg[1], at, seen, found)
           && find_candidates (v, e->arg[2], at, seen, found);
  if (e->op != OP_VAR || e->var->is_member || !is_integer (e->type))
    return false;
  if (expr_vec_has (seen, e))
    return true;
  expr_vec_add (seen, e);
  for (int line = 0; line < v->outline.lines.n; line++)
    if (line_assigns (&v->outline, line, e)
        && (!loop_around (v, line)
            || !find_candidates (v, step_at (v, line)->value, line, seen,
                                 found)))
      return false;
  return true;
}

/* Return the static tests with which GUARD starts.  */
static struct expr *
leading_tests (struct expr *guard)
{
  expr_vec tests = { 0 };
  struct expr *leading = expr_bool (guard->ir, true);
  expr_conjuncts (guard, &tests);
  for (int i = 0; i < tests.n && expr_is_static (tests.at[i]); i++)
    leading = expr_and (leading, tests.at[i]);
  return leading;
}

static struct expr *
new_scalar (struct expr *like)
{
  return ir_new_var (like->ir, VAR_SCALAR, like->type, "any");
}

static struct step *
add_step (struct place place, enum step_kind kind, struct expr *guard)
{
  struct step *step
      = step_append (place.steps, kind, place.original->origin, guard);
  step->original = place.original;
  step->is_speculated = place.is_speculated;
  return step;
}

/* Add a step that assigns VALUE to TARGET, or only reads it if that is null.
 */
static void
add_assignment (struct place place, struct expr *guard, struct expr *target,
                struct expr *value)
{
  struct step *step = add_step (place, STEP_ASSIGN, guard);
  step->target = target ? target : new_scalar (value);
  step->value = value;
  if (target && target->op == OP_LOAD)
    step->overtaken_by = place.original->overtaken_by;
}

/* Move PLACE, and *GUARD, into a copy of the loop that tries C, if there is
   one.  Return the value of C there.  */
static struct expr *
enter_search (const struct enveloper *v, struct candidate c,
              struct place *place, struct expr **guard)
{
  const struct step *search = loop_around (v, c.at);
  if (search == v->outer || !expr_contains (c.value, search->loop->counter))
    return c.value;
  struct expr *old = search->loop->counter,
              *new = ir_new_counter (old->ir, INDEX_TYPE, place->depth, "try");
  struct region_loop *loop
      = add_step (*place, STEP_LOOP,
                  expr_and (*guard, leading_tests (search->guard)))
            ->loop;
  loop->counter = new;
  loop->first = search->loop->first;
  loop->again = expr_replace (search->loop->again, old, new);
  *guard = expr_replace (leading_tests (step_at (v, c.at)->guard), old, new);
  place->steps = &loop->body;
  place->depth++;
  return expr_replace (c.value, old, new);
}

static struct expr *
find_scalar (struct expr *e, void *found)
{
  if (e->op == OP_VAR && e->var->kind == VAR_SCALAR)
    *(struct expr **)found = e;
  return e->traits & HAS_SCALAR ? NULL : e;
}

/* Have USE add the steps that touch ELEMENT, for each value of the indices
   that it has.  */
static void
add_for_candidates (const struct enveloper *v, struct place place,
                    struct expr *guard, struct expr *element,
                    void (*use) (struct place, struct expr *guard,
                                 struct expr *element))
{
  struct expr *index = NULL;
  candidate_vec found = { 0 };
  expr_rewrite (element, find_scalar, &index);
  if (!index)
    use (place, guard, element);
  else if (place.depth == MAX_DEPTH
           || !find_candidates (v, index, 0, &(expr_vec){ 0 }, &found)
           || found.n == 0)
    decline (v->job, REASON_SUBSCRIPT, place.original->origin);
  for (int i = 0; i < found.n && job_ok (v->job); i++)
    {
      struct place inner = place;
      struct expr *inner_guard = guard;
      struct expr *value = enter_search (v, found.at[i], &inner, &inner_guard);
      inner.is_speculated = true;
      add_for_candidates (v, inner, inner_guard,
                          expr_replace (element, index, value), use);
    }
}

static void
add_read (struct place place, struct expr *guard, struct expr *element)
{
  add_assignment (place, guard, NULL, element);
}

static void
add_write (struct place place, struct expr *guard, struct expr *element)
{
  add_assignment (place, guard, element, new_scalar (element));
}

/* The model admits no store to a table of rows, so pointers are only read.  */
static void
add_swap (struct place place, struct expr *guard, struct expr *element)
{
  struct expr *fixed = place.original->target;
  int first = place.steps->n;
  if (element->type.kind == KIND_POINTER)
    add_assignment (place, guard, NULL,
                    expr_select (new_scalar (guard), fixed,
                                 expr_unary (OP_BARRIER, element)));
  else
    {
      add_assignment (place, guard, fixed, element);
      add_assignment (place, guard, element, fixed);
    }
  for (int i = first; i < place.steps->n; i++)
    place.steps->at[i]->is_swap = true;
}

/* If the step at PLACE is sure to load ELEMENT by an index that still has its
   first value when the search starts, add that read.  */
static void
add_first_try (const struct enveloper *v, struct place place,
               struct expr *element)
{
  struct expr *index = NULL;
  const struct step *step = place.original;
  expr_rewrite (element, find_scalar, &index);
  int set = -1, n_set = 0, at = 0;
  for (; step_at (v, at) != step; at++)
    if (line_assigns (&v->outline, at, index))
      set = at, n_set++;
  const struct step *search = loop_around (v, at);
  if (n_set != 1 || place.depth != 2 || step->loop || place.is_speculated
      || !always_evaluates (step->value, element)
      || loop_around (v, set) != v->outer
      || !expr_is_static (step_at (v, set)->value)
      || !expr_implies (search->guard, step_at (v, set)->guard))
    return;
  for (int line = at; line < v->outline.lines.n; line++)
    if (line_assigns (&v->outline, line, index)
        && loop_around (v, line) != search)
      return;
  element = expr_replace (element, index, step_at (v, set)->value);
  if (!(element->traits & HAS_SCALAR))
    add_read (place,
              expr_and (step->guard,
                        expr_le (search->loop->counter, search->loop->first)),
              element);
}

struct extraction
{
  const struct enveloper *v;
  struct place place;
  expr_vec done;
};

/* If E is a load by a chosen index, have steps of their own make it.  */
static struct expr *
extract_load (struct expr *e, void *data)
{
  struct extraction *x = data;
  if (e->op != OP_LOAD || !(e->traits & HAS_SCALAR))
    return e->traits & HAS_SCALAR ? NULL : e;
  if (!expr_vec_has (&x->done, e))
    {
      expr_vec_add (&x->done, e);
      add_for_candidates (x->v, x->place,
                          leading_tests (x->place.original->guard), e,
                          add_read);
      if (expr_is_static (x->place.original->guard))
        add_first_try (x->v, x->place, e);
    }
  return new_scalar (e);
}

/* Add what STEP, an assignment, touches where GUARD holds.  */
static void
envelop_assignment (struct extraction *x, const struct step *step,
                    struct expr *guard)
{
  bool is_chosen
      = step->target->op == OP_LOAD && (step->target->traits & HAS_SCALAR);
  if (step->is_move || (step->is_swap && is_chosen))
    decline (x->v->job, REASON_SUBSCRIPT, step->origin);
  else if (step->is_swap)
    add_for_candidates (x->v, x->place, guard, step->value, add_swap);
  else
    {
      struct expr *value = expr_rewrite (step->value, extract_load, x);
      add_assignment (x->place, guard, is_chosen ? NULL : step->target, value);
      if (is_chosen)
        add_for_candidates (x->v, x->place, guard, step->target, add_write);
    }
}

static struct expr *
find_chosen_load (struct expr *e, void *found)
{
  *(bool *)found |= e->op == OP_LOAD && (e->traits & HAS_SCALAR);
  return e->traits & HAS_SCALAR ? NULL : e;
}

bool
is_modelled_exactly (const struct step *loop)
{
  bool is_unfit = false;
  FOR_EACH (step, loop->loop->body)
    {
      struct step own = *step;
      own.loop = NULL;
      step_rewrite (&own, find_chosen_load, &is_unfit);
      is_unfit |= step->is_swap || step->is_move
                  || (step->loop && !is_modelled_exactly (step));
    }
  return !is_unfit;
}

static void envelop_steps (const struct enveloper *v, const step_vec *steps,
                           struct place place, bool is_exact);

/* Add a copy of the loop that PLACE stands for, under GUARD.  */
static void
envelop_loop (const struct enveloper *v, struct place place,
              struct expr *guard, bool is_exact)
{
  const struct step *step = place.original;
  struct region_loop *loop = add_step (place, STEP_LOOP, guard)->loop;
  *loop = *step->loop;
  loop->body = (step_vec){ 0 };
  if (loop->stride)
    decline (v->job, REASON_TRIP_COUNT, step->origin);
  is_exact |= place.depth == 1 && is_modelled_exactly (step);
  place.steps = &loop->body;
  place.depth++;
  envelop_steps (v, &step->loop->body, place, is_exact);
}

/* Add the step that PLACE stands for.  If it IS_EXACT it keeps its tests.  */
static void
envelop_step (const struct enveloper *v, struct place place, bool is_exact)
{
  const struct step *step = place.original;
  struct extraction x = { v, place, { 0 } };
  struct expr *guard = step->guard;
  bool keeps_tests
      = (is_exact && step->kind != STEP_LEAVE) || step->kind == STEP_PRELOAD;
  if (!keeps_tests || step->loop)
    {
      struct expr *test = expr_rewrite (guard, extract_load, &x);
      if (test->traits & (HAS_LOAD | HAS_CALL))
        add_read (place, expr_bool (guard->ir, true), test);
    }
  if (!keeps_tests)
    {
      x.place.is_speculated |= place.depth > 1 && !expr_is_static (guard);
      guard = conjuncts_that_are (guard, true);
    }

  if (step->loop)
    envelop_loop (v, x.place, guard, is_exact);
  else if (step->kind == STEP_ASSIGN)
    envelop_assignment (&x, step, guard);
  else
    {
      struct step *copy = add_step (place, step->kind, guard);
      *copy = *step;
      copy->guard = guard;
      copy->original = step;
    }
}

static void
envelop_steps (const struct enveloper *v, const step_vec *steps,
               struct place place, bool is_exact)
{
  FOR_EACH (step, *steps)
    {
      place.original = step;
      if (job_ok (v->job))
        envelop_step (v, place, is_exact);
    }
}

const struct step *
step_of_access (const struct access *access)
{
  return access->stmt->body.at[access->order]->step;
}

bool
is_within (const struct statement *stmt, const struct step *loop)
{
  int d = loop->loop->counter->var->depth;
  return stmt->depth > d && stmt->loops[d]->counter == loop->loop->counter;
}

bool
is_table (const struct scop *scop, const struct array *array)
{
  FOR_EACH (other, scop->arrays)
    if (other->table == array)
      return true;
  return false;
}

bool
is_sure (const struct scop *scop, const struct access *access,
         struct expr *given)
{
  const struct path *path = access->path;
  if (path->depth == 0 || !access->ref || !access->is_certain
      || step_of_access (access)->is_speculated)
    return false;
  const step_vec *body = &scop->region->body.at[path->step[0]]->loop->body;
  struct expr *guard = body->at[path->step[1]]->original->guard;
  return expr_implies (given, conjuncts_that_are (guard, false));
}

/* Note that ACCESS, which is to memory, belongs to a swap.  The sides of that
   must be one element or apart.  */
static void
note_swap (struct job *job, const struct access *access)
{
  struct array *array = access->array;
  int64_t unit;
  array->is_written
      |= step_of_access (access)->original->target->type.kind == KIND_POINTER;
  if (access->is_opaque
      || !poly_is_constant (array->stride[array->n_strides - 1], &unit)
      || unit != type_bytes (access->ref->type))
    decline (job, REASON_SUBSCRIPT, access->stmt->origin);
}

struct scop *
model_envelope (struct job *job, const struct region *region,
                const struct step *outer)
{
  struct enveloper v
      = { job, outline_region ((struct region *)region), outer };
  struct region *envelope = NEW (job->arena, struct region);
  *envelope = *region;
  envelope->body = (step_vec){ 0 };
  envelope->has_readable_rows = true; /* See limit_guard_reads.  */
  envelop_steps (&v, &region->body, (struct place){ .steps = &envelope->body },
                 false);
  struct scop *scop = job_ok (job) ? scop_survey (job, envelope) : NULL;
  if (!scop)
    return NULL;
  FOR_EACH (array, scop->arrays)
    FOR_EACH (access, array->accesses)
      if (access->is_opaque || (array->table && array->table->table))
        decline (job, REASON_SUBSCRIPT, access->stmt->origin);
      else if (step_of_access (access)->is_swap && array_is_in_memory (array))
        note_swap (job, access);
  return job_ok (job) ? scop : NULL;
}
