/* Ordering the checks of the guard by what each needs.

   A check needs the preloads whose values it uses.  One that may fault must do
   only what the source does, so it also needs all that the source would have
   passed on the way.  The checks are sorted by their needs, and then by their
   cost.  If they need one another, the region is declined.  */

#include "guard/plan.h"

#include "model/names.h"
#include "guard/precede.h"
#include "model/inspect.h"

/* What is known of one assumption.  */
struct item
{
  struct check *check; /* Its own, or else the first inspector of all of it. */
  check_vec loads; /* The checks that give it the preloads that it uses.  */

  /* The last part of it that was tested ahead, without so many of LOADS.  */
  struct check *part;
  int n_missing;
};

struct planner
{
  struct scop *scop;
  struct job *job;
  struct item *items; /* By assumption.  */
  check_vec all;
  struct check *direct_overlap, *last_inspector;
};

static struct check *
new_check (struct planner *p, enum check_kind kind, const struct assumption *a)
{
  struct check *check = NEW (p->job->arena, struct check);
  check->kind = kind;
  check->assumption = a;
  VEC_PUSH (p->job->arena, p->all, check);
  return check;
}

static void
need (struct planner *p, struct check *check, struct check *other)
{
  VEC_PUSH (p->job->arena, check->needs, other);
}

/* Have CHECK need every check of KIND.  */
static void
need_all (struct planner *p, struct check *check, enum check_kind kind)
{
  FOR_EACH (other, p->all)
    if (other->kind == kind && other != check)
      need (p, check, other);
}

static const struct assumption *
assumption_at (const struct planner *p, int at)
{
  return p->scop->assumptions.at[at];
}

/* Whether the loads of VAR in the text before assumption number AT leave it
   loaded wherever that applies.  */
static bool
is_loaded_for (const struct planner *p, const struct expr *var, int at)
{
  const struct assumption *a = assumption_at (p, at);
  isl_set *rest = isl_set_params (isl_set_copy (a->points));
  for (int i = 0; i < at; i++)
    if (assumption_at (p, i)->var == var)
      rest = isl_set_subtract (rest,
                               isl_set_copy (assumption_at (p, i)->where));
  return take_set_is_empty (rest);
}

/* Find the loads that assumption number AT uses.  The test and the steps of a
   loop shape all of its body, so some may come later in the text.  */
static void
find_loads (struct planner *p, int at)
{
  struct item *item = &p->items[at];
  expr_vec uses = preloads_used (assumption_at (p, at));
  FOR_EACH (var, uses)
    for (int i = 0; i < p->scop->assumptions.n; i++)
      if (assumption_at (p, i)->var == var
          && (i < at
              || (!assumption_at (p, at)->var && !is_loaded_for (p, var, at))))
        VEC_PUSH (p->job->arena, item->loads, p->items[i].check);
}

/* Whether the check of A may fault, or raise a flag, unless the source would
   have done the same.  */
static bool
may_fault (const struct assumption *a)
{
  return a->var ? !a->is_safe
                : a->condition && (a->condition->traits & MAY_TRAP);
}

/* Return the first of the assumptions that come after number AT in the text,
   and after the loads that it uses.  */
static int
horizon (const struct planner *p, int at)
{
  int last = at;
  for (int i = at; i < p->scop->assumptions.n; i++)
    FOR_EACH (load, p->items[at].loads)
      if (load == p->items[i].check)
        last = i + 1;
  return last;
}

/* Have CHECK need the loads of ITEM that are safe, or come before the
   assumption number END.  Return the variables that none of those gives.  Any
   other has its value wherever the source has used it so far.  */
static expr_vec
need_loads_before (struct planner *p, struct check *check,
                   const struct item *item, int end)
{
  expr_vec given = { 0 }, missing = { 0 };
  FOR_EACH (load, item->loads)
    {
      bool is_there = load->assumption->is_safe;
      for (int i = 0; i < end; i++)
        is_there |= p->items[i].check == load;
      if (is_there)
        {
          need (p, check, load);
          expr_vec_add (&given, load->assumption->var);
        }
    }
  FOR_EACH (load, item->loads)
    if (!expr_contains_any (load->assumption->var, &given))
      expr_vec_add (&missing, load->assumption->var);
  return missing;
}

/* Have CHECK need as much of the test number AT as is known before number END.
   The source cannot have met the rest, since it had not loaded it either.  */
static void
need_test (struct planner *p, struct check *check, int at, int end)
{
  struct item *item = &p->items[at];
  const struct assumption *a = assumption_at (p, at);
  struct check ahead = { 0 };
  expr_vec missing = need_loads_before (p, &ahead, item, end);
  bool is_unknown = tests_any_of (a, &missing);
  int n_missing = item->loads.n - ahead.needs.n;
  if (!n_missing || may_fault (a) || (is_unknown && a->kind == ASSUME_NO_EXIT))
    {
      need (p, check, item->check);
      return;
    }
  if (item->n_missing != n_missing && !is_unknown)
    {
      const struct assumption *part = regardless_of (p->scop, a, &missing);
      item->n_missing = n_missing;
      item->part = part ? new_check (p, CHECK_TEST, part) : NULL;
      if (part)
        item->part->needs = ahead.needs;
    }
  if (item->part)
    need (p, check, item->part);
}

/* Whether the source may leave the region unless A holds.  The model of an
   exit may rest on whatever is assumed of an integer.  */
static bool
averts_exit (const struct scop *scop, const struct assumption *a)
{
  return a->kind == ASSUME_NO_EXIT
         || (scop->exits.n && !a->var && a->kind != ASSUME_EQUAL_BOUNDS);
}

/* Whether B loads a bound of a loop around A.  The model of that loop rests on
   its limits, even if its value cancels.  */
static bool
bounds_loop_around (const struct scop *scop, const struct assumption *b,
                    const struct assumption *a)
{
  const step_vec *steps = &scop->region->body;
  for (int d = 0; b->var && d < loops_shared (b->path, a->path); d++)
    {
      const struct region_loop *loop = steps->at[a->path->step[d]]->loop;
      if (expr_contains (loop->again, b->var))
        return true;
      steps = &loop->body;
    }
  return false;
}

/* Whether the source may leave for want of B, which follows A in the text,
   before it first gets to A.  */
static bool
may_forestall (const struct scop *scop, const struct assumption *b,
               const struct assumption *a)
{
  return (averts_exit (scop, b) || bounds_loop_around (scop, b, a))
         && !a->is_early && loops_shared (b->path, a->path) > 0
         && !take_set_is_empty (points_before (b, a, false));
}

/* Whether a store may decide EXIT, by the time that the source first gets to
   A, which may be its own test.  */
static bool
may_be_steered (const struct scop *scop, const struct exit *exit,
                const struct assumption *a)
{
  bool is_exposed = exit->reads_aliased;
  FOR_EACH (b, scop->assumptions)
    is_exposed |= b->var && b != a && !b->is_unclobbered
                  && may_precede (b->path, exit->path, a);
  FOR_EACH (stmt, scop->statements)
    FOR_EACH (access, stmt->accesses)
      if (is_exposed && access->is_write && array_is_in_memory (access->array)
          && may_precede (stmt->path, exit->path, a))
        return exit->path == a->path || may_precede (exit->path, a->path, a);
  return false;
}

/* Whether the check of A may fault, or raise a flag, because of a value that
   the source overwrites.  */
static bool
needs_fresh_values (const struct scop *scop, const struct assumption *a)
{
  bool is_harmful = a->var ? !a->is_safe && !a->is_in_known_object
                           : tests_reals (a) && scop->job->target.keeps_flags;
  FOR_EACH (exit, scop->exits)
    if (is_harmful && may_be_steered (scop, exit, a))
      return true;
  return false;
}

/* Whether the direct tests for overlap find every store to a preload, and read
   no data on the way.  */
static bool
has_only_direct_stores (const struct scop *scop)
{
  FOR_EACH (array, scop->arrays)
    if (array->is_written && is_read_ahead (array))
      return false;
  return !scop->region->is_led_by_data;
}

/* Whether B, which an inspector tests, may be what keeps A safe.  The length
   of the first row stands for that of any later one, and may have been folded
   out of what leads to A.  */
static bool
protects (const struct scop *scop, const struct assumption *b,
          const struct assumption *a)
{
  return averts_exit (scop, b)
         || (b->kind == ASSUME_EQUAL_ROWS
             && (!a->is_early
                 || loops_shared (b->path, a->path) < b->path->depth));
}

/* Whether E loads anything but pointers.  */
static bool
reads_data (const struct expr *e)
{
  bool does = e->op == OP_LOAD && e->type.kind != KIND_POINTER;
  for (int i = 0; (e->traits & HAS_LOAD) && i < e->n_args; i++)
    does |= reads_data (e->arg[i]);
  return does;
}

static void
add_probe (struct planner *p, struct check *inspector,
           const struct assumption *a)
{
  VEC_PUSH (p->job->arena, inspector->probes,
            (struct probe){ a, NULL, a->path, a->points });
}

/* Add to INSPECTOR what the source meets of assumption number AT before it
   first gets to FIRST, whose horizon is END.  */
static void
inspect_before (struct planner *p, struct check *inspector, int at,
                const struct assumption *first, int end)
{
  struct item *item = &p->items[at];
  const struct assumption *a = assumption_at (p, at);
  expr_vec missing = need_loads_before (p, inspector, item, end);
  if (tests_any_of (a, &missing))
    need (p, inspector, inspector);
  if (loops_shared (a->path, first->path) == 0 && !missing.n)
    item->check = inspector;
  else
    a = restricted (p->job, a, points_before (a, first, true));
  if (missing.n)
    a = regardless_of (p->scop, a, &missing);
  if (a)
    add_probe (p, inspector, a);
}

/* Return an inspector of all that precedes assumption number AT, and that no
   other has covered.  It has the needs that the check of AT has so far.  */
static struct check *
inspector_for (struct planner *p, int at, int end)
{
  const struct assumption *a = assumption_at (p, at);
  struct check *inspector = new_check (p, CHECK_INSPECT, a);
  FOR_EACH (other, p->items[at].check->needs)
    need (p, inspector, other);
  bool may_be_misled = false;
  for (int i = 0; i < at; i++)
    {
      const struct assumption *b = assumption_at (p, i);
      may_be_misled |= b->var && !b->is_unclobbered;
      if (p->items[i].check)
        continue;
      may_be_misled |= reads_data (poly_to_expr (b->value->whole));
      inspect_before (p, inspector, i, a, end);
    }
  if (may_be_misled && (a->follows_store || !a->is_early))
    need (p, inspector, p->direct_overlap);
  return inspector;
}

/* Have the check of assumption number AT need all that may precede it.  */
static void
need_predecessors (struct planner *p, int at)
{
  const struct assumption *a = assumption_at (p, at);
  struct check *check = p->items[at].check;
  int end = horizon (p, at);
  bool inspects = false;
  for (int i = 0; i < p->scop->assumptions.n; i++)
    {
      const struct assumption *b = assumption_at (p, i);
      struct check *other = p->items[i].check;
      if (i >= at)
        {
          if (i > at && !a->is_in_known_object
              && may_forestall (p->scop, b, a))
            need (p, check, other ? other : p->last_inspector);
        }
      else if (!b->var && a->is_in_known_object)
        continue;
      else if (!b->var && !other)
        inspects |= protects (p->scop, b, a);
      else if (!b->var && other->kind == CHECK_TEST)
        need_test (p, check, i, end);
      else
        need (p, check, other);
    }
  if (inspects)
    need (p, check, inspector_for (p, at, end));
  if (needs_fresh_values (p->scop, a))
    need (p, check, p->direct_overlap);
}

/* Give the last inspector all that is left.  A table of rows may end after one
   that overwrites their number or the table, so it looks for such rows too. */
static void
complete_last_inspector (struct planner *p)
{
  struct check *inspector = p->last_inspector;
  for (int i = 0; i < p->scop->assumptions.n; i++)
    if (!p->items[i].check)
      add_probe (p, inspector, assumption_at (p, i));
  if (!may_mislead_guard (p->scop))
    return;
  FOR_EACH (stmt, p->scop->statements)
    FOR_EACH (store, stmt->accesses)
      if (store->is_write && store->row)
        {
          if (!store->row->is_certain)
            decline (p->job, REASON_LOADED_SIZE, stmt->origin);
          VEC_PUSH (
              p->job->arena, inspector->probes,
              (struct probe){ NULL, store, store->path, store->row->domain });
        }
}

/* Whether A is tested ahead of the estimate, which says nothing of the version
   for another stride.  And a guess that is wrong tends to be so in each call,
   however short.  */
static bool
precedes_estimate (const struct assumption *a)
{
  return a->kind == ASSUME_OWN_STRIDE
         || ((a->kind == ASSUME_UNIT_STRIDE || a->kind == ASSUME_NO_EXIT)
             && a->condition && !may_fault (a) && !tests_reals (a));
}

static void
find_needs (struct planner *p)
{
  int n = p->scop->assumptions.n;
  for (int at = 0; at < n; at++)
    {
      const struct assumption *a = assumption_at (p, at);
      if (!needs_inspector (a->value))
        p->items[at].check
            = new_check (p, a->var ? CHECK_LOAD : CHECK_TEST, a);
    }
  p->direct_overlap = new_check (p, CHECK_DIRECT_OVERLAP, NULL);
  p->last_inspector = new_check (p, CHECK_INSPECT, NULL);
  struct check *work = new_check (p, CHECK_WORK, NULL);
  need_all (p, work, CHECK_LOAD);

  for (int at = 0; at < n; at++)
    if (precedes_estimate (assumption_at (p, at)))
      need (p, work, p->items[at].check);
  need_all (p, p->direct_overlap, CHECK_LOAD);
  FOR_EACH (test, p->all)
    if (test->kind == CHECK_TEST)
      {
        bool waits = needs_fresh_values (p->scop, test->assumption)
                     && has_only_direct_stores (p->scop);
        need (p, waits ? p->last_inspector : p->direct_overlap, test);
      }
  need (p, p->last_inspector, p->direct_overlap);
  need (p, new_check (p, CHECK_OVERLAP, NULL), p->last_inspector);

  for (int at = 0; at < n; at++)
    {
      find_loads (p, at);
      if (p->items[at].check)
        need_loads_before (p, p->items[at].check, &p->items[at], n);
    }
  for (int at = 0; at < n && job_ok (p->job); at++)
    if (may_fault (assumption_at (p, at)))
      need_predecessors (p, at);
  complete_last_inspector (p);
}

/* Append to PLAN what CHECK needs, and then CHECK.  CULPRIT is the nearest
   assumption that waits for it.  */
static void
place (struct guard_plan *plan, struct check *check,
       const struct assumption *culprit)
{
  struct job *job = plan->scop->job;
  culprit = check->assumption ? check->assumption : culprit;
  if (check->state == PLACING)
    decline (job, plan->scop->exits.n ? REASON_EARLY_EXIT : REASON_LOADED_SIZE,
             culprit ? culprit->origin : NO_ORIGIN);
  if (check->state != UNPLACED)
    return;
  check->state = PLACING;
  FOR_EACH (other, check->needs)
    place (plan, other, culprit);
  check->state = PLACED;
  VEC_PUSH (job->arena, plan->checks, check);
}

struct guard_plan *
plan_guard (struct scop *scop)
{
  struct job *job = scop->job;
  struct planner p
      = { .scop = scop,
          .job = job,
          .items = NEW_ARRAY (job->arena, struct item, scop->assumptions.n) };
  find_needs (&p);

  struct guard_plan *plan = NEW (job->arena, struct guard_plan);
  plan->scop = scop;
  for (enum check_kind kind = 0; kind < CHECK_KINDS; kind++)
    FOR_EACH (check, p.all)
      if (check->kind == kind)
        place (plan, check, NULL);
  return job_ok (job) ? plan : NULL;
}

/* Return whether the source gets to PATH in the first iteration of each loop
   from DEPTH on, which starts among STEPS.  The model cannot tell, since it
   holds only within the limits of its parameters.  */
static struct expr *
reaches_at_once (const step_vec *steps, const struct path *path, int depth)
{
  const struct step *step = steps->at[path->step[depth]];
  if (depth == path->depth)
    return step->guard;
  struct expr *inner = reaches_at_once (&step->loop->body, path, depth + 1);
  return expr_and (step->guard, expr_replace (inner, step->loop->counter,
                                              step->loop->first));
}

/* Whether LOAD is from an array that exists only within the region.  */
static bool
is_of_temporary (struct expr *load)
{
  const struct expr *base = address_base (load->arg[0]);
  return base->op == OP_VAR && base->var->is_temporary;
}

/* If E is a preload that always happens, before any test, return its load.  */
static struct expr *
load_if_free (struct expr *e, void *data)
{
  const struct guard_plan *plan = data;
  if (!(e->traits & HAS_PRELOAD))
    return e;
  bool is_first = plan->scop->exits.n == 0;
  FOR_EACH (check, plan->checks)
    {
      const struct assumption *a = check->assumption;
      is_first &= check->kind == CHECK_LOAD;
      if (check->kind == CHECK_LOAD && a->var == e && !a->is_probed
          && !is_of_temporary (a->load) && (is_first || a->is_safe)
          && isl_set_plain_is_universe (a->where) == isl_bool_true
          && (a->is_safe
              || expr_is (
                  reaches_at_once (&plan->scop->region->body, a->path, 0),
                  true)))
        return with_free_loads (plan, a->load);
    }
  return NULL;
}

struct expr *
with_free_loads (const struct guard_plan *plan, struct expr *e)
{
  return expr_rewrite (e, load_if_free, (void *)plan);
}

/* Whether B is inspected at each of its points, which have DEPTH.  */
static bool
is_dense (const struct bounded *b, int depth)
{
  return needs_inspector (b) && inspected_counters (b) == (1u << depth) - 1;
}

origin_t
find_costly_check (const struct guard_plan *plan, const char **name)
{
  int depth = 0;
  FOR_EACH (stmt, plan->scop->statements)
    depth = stmt->depth > depth ? stmt->depth : depth;
  FOR_EACH (a, plan->scop->assumptions)
    if (is_dense (a->value, depth))
      return a->origin;
  FOR_EACH (array, plan->scop->arrays)
    FOR_EACH (access, array->accesses)
      if (is_dense (access->extent, depth))
        {
          *name = array_name (array);
          return access->stmt->origin;
        }
  return NO_ORIGIN;
}

void
print_guard_plan (FILE *file, const struct guard_plan *plan)
{
  static const char *const names[CHECK_KINDS]
      = { "load", "work", "test", "direct overlap", "inspect", "overlap" };
  FOR_EACH (check, plan->checks)
    {
      fputs (names[check->kind], file);
      if (check->kind == CHECK_LOAD)
        fprintf (file, " %s", check->assumption->var->var->name);
      else if (check->kind == CHECK_TEST)
        fprintf (file, " unless %s",
                 assumption_name (check->assumption->kind));
      else if (check->kind == CHECK_INSPECT)
        fprintf (file, " with %d probes", check->probes.n);
      fputc ('\n', file);
    }
}
