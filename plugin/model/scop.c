/* Building the model of a region: its statements and their domains.  */

#include "model/scop.h"

#include "model/access.h"
#include "model/assume.h"
#include "model/blocks.h"
#include "model/commute.h"
#include "model/preload.h"
#include "model/specialise.h"

#include <string.h>

struct builder
{
  struct scop *scop;
  struct job *job;
  const struct blocks *blocks;
  int position;
  bool has_stored;
  preloaded_vec preloaded;
};

/* What surrounds a step.  */
struct scope
{
  int depth;
  const struct region_loop *loops[MAX_DEPTH];
  struct site site;

  /* The part of SITE where the innermost loop goes on to another iteration,
     and the tests that say so.  */
  isl_set *continuing;
  expr_vec tests;

  /* What the guards of the loops require beyond the domain.  */
  struct expr *condition;

  /* What runs here at all runs in the first iteration of every loop.  */
  bool is_rectangular;
};

/* Move SITE to step NUMBER of the DEPTH loops that it is in.  */
static void
move_site (struct site *site, int depth, int number)
{
  struct path *path = NEW (site->scop->job->arena, struct path);
  *path = *site->path;
  path->depth = depth;
  path->step[depth] = number;
  site->path = path;
}

/* Whether TEST only skips the diagonal in LOOP, which sums and has no loop
   inside.  Left as a test, that keeps the loop's bounds the same for all the
   lanes of an outer one.  */
static bool
skips_diagonal (const struct region_loop *loop, const struct expr *test)
{
  unsigned own = loop->counter->counters;
  FOR_EACH (step, loop->body)
    if (step->loop
        || (step->kind == STEP_ASSIGN && (step->target->counters & own)))
      return false;
  return test->op == OP_NE && (test->counters & own) && test->counters != own;
}

/* Return SCOPE narrowed by the guard of STEP, which has NUMBER there.  */
static struct scope
guarded_scope (const struct scope *scope, const struct step *step, int number)
{
  struct scope inner = *scope;
  move_site (&inner.site, scope->depth, number);
  inner.site.origin = step->origin;

  expr_vec conjuncts = { 0 };
  expr_conjuncts (step->guard, &conjuncts);
  int n = scope->tests.n;
  if (n && n <= conjuncts.n
      && memcmp (conjuncts.at, scope->tests.at, n * sizeof (struct expr *))
             == 0)
    inner.site.domain = scope->continuing;
  else
    n = 0;
  for (; n < conjuncts.n; n++)
    {
      struct expr *test = conjuncts.at[n];
      inner.is_rectangular &= !test->counters;
      if (scope->depth
          && skips_diagonal (scope->loops[scope->depth - 1], test))
        inner.site.is_certain = false;
      else
        test = narrow_site (&inner.site, test);
      inner.condition = expr_and (inner.condition, test);
    }
  return inner;
}

static struct statement *
new_statement (struct builder *b, const struct scope *scope,
               __isl_keep isl_set *points, int id)
{
  struct statement *stmt = NEW (b->job->arena, struct statement);
  stmt->id = id;
  stmt->position = b->position;
  stmt->origin = scope->site.origin;
  stmt->path = scope->site.path;
  stmt->depth = scope->depth;
  memcpy (stmt->loops, scope->loops, sizeof stmt->loops);
  stmt->points = points;
  stmt->domain
      = own_set (b->job, isl_set_set_tuple_id (isl_set_copy (points),
                                               statement_id (b->job, stmt)));
  return stmt;
}

static bool
reloads (const struct region_loop *loop)
{
  FOR_EACH (step, loop->body)
    if (step->kind == STEP_PRELOAD && !step->is_unclobbered)
      return true;
  return false;
}

/* Record the accesses of A, the next assignment of STMT, at SITE.  */
static void
add_assignment (struct statement *stmt, struct site site, struct assignment *a)
{
  expr_vec conjuncts = { 0 };
  expr_conjuncts (a->condition, &conjuncts);
  site.origin = a->origin;
  site.path = a->path;
  a->condition = expr_bool (a->value->ir, true);
  FOR_EACH (conjunct, conjuncts)
    {
      struct expr *test = record_reads (stmt, &site, conjunct);
      a->condition = expr_and (a->condition, test);
      pass_test (&site, test);
    }
  a->value = record_reads (stmt, &site, a->value);
  record_write (stmt, &site, a);
  VEC_PUSH (a->value->ir->arena, stmt->body, a);
}

static void
add_statement (struct builder *b, const struct scope *scope,
               const struct part *part, const expr_vec *locals)
{
  struct statement *stmt
      = new_statement (b, scope, part->site.domain, b->scop->statements.n);
  stmt->origin = part->body.at[part->body.n - 1]->origin;
  stmt->is_move = part->body.at[0]->step->is_move;
  stmt->reloads = scope->depth && reloads (scope->loops[scope->depth - 1]);
  stmt->is_interior = part->is_interior;
  stmt->is_border = part->whole != NULL;
  FOR_EACH (local, *locals)
    make_local (b->job, stmt, local);

  /* A border's subscripts have fewer pieces on the whole domain.  */
  struct site site = part->site;
  site.domain = part->whole ? part->whole : site.domain;
  site.is_certain = true;
  assignment_vec body = copy_body (&part->body);
  FOR_EACH (a, body)
    add_assignment (stmt, site, a);

  VEC_PUSH (b->job->arena, b->scop->statements, stmt);
  if (b->scop->statements.n > MAX_STATEMENTS)
    decline_over (b->job, NO_ORIGIN, MAX_STATEMENTS, "statements");
}

/* Return the first conjuncts of A, as far as they are those of B.  Set *REST
   to the others of A.  */
static struct expr *
shared_conjuncts (struct expr *a, struct expr *b, struct expr **rest)
{
  expr_vec of_a = { 0 }, of_b = { 0 };
  expr_conjuncts (a, &of_a);
  expr_conjuncts (b, &of_b);
  struct expr *shared = *rest = expr_bool (a->ir, true);
  for (int i = 0; i < of_a.n; i++)
    if (expr_is (*rest, true) && i < of_b.n && of_a.at[i] == of_b.at[i])
      shared = expr_and (shared, of_a.at[i]);
    else
      *rest = expr_and (*rest, of_a.at[i]);
  return shared;
}

/* Return the static tests with which the guards of the assignments of STEPS,
   from FIRST to before END, all start.  */
static struct expr *
guard_of_block (const step_vec *steps, int first, int end)
{
  struct expr *guard = steps->at[first]->guard, *rest;
  for (int at = first + 1; at < end; at++)
    if (steps->at[at]->kind == STEP_ASSIGN)
      guard = shared_conjuncts (guard, steps->at[at]->guard, &rest);
  while (end > first + 1 && !expr_is_static (guard))
    guard = guard->op == OP_AND ? guard->arg[0] : expr_bool (guard->ir, true);
  return guard;
}

static void build_step (struct builder *b, const struct scope *outer,
                        const struct step *step, int number);

/* Build the steps of STEPS from FIRST to before END, with one statement for
   all their assignments.  */
static void
build_block (struct builder *b, const struct scope *outer,
             const step_vec *steps, int first, int end)
{
  struct step head = *steps->at[first];
  head.guard = guard_of_block (steps, first, end);
  struct scope scope = guarded_scope (outer, &head, first);
  struct part whole = { .site = scope.site };
  expr_vec locals = { 0 };
  for (int at = first; at < end; at++)
    {
      const struct step *step = steps->at[at];
      if (step->kind != STEP_ASSIGN)
        {
          build_step (b, outer, step, at);
          continue;
        }
      struct expr *rest;
      shared_conjuncts (step->guard, head.guard, &rest);
      struct assignment *a = NEW (b->job->arena, struct assignment);
      struct site own = scope.site;
      move_site (&own, scope.depth, at);
      *a = (struct assignment){ .origin = step->origin,
                                .condition = expr_and (scope.condition, rest),
                                .target = step->target,
                                .value = step->value,
                                .step = step,
                                .path = own.path };
      VEC_PUSH (b->job->arena, whole.body, a);
      b->has_stored |= step->target->op == OP_LOAD;
      if (step->target->op == OP_VAR
          && is_local_to (b->blocks, step->target, steps, first, end))
        VEC_PUSH (b->job->arena, locals, step->target);
    }

  part_vec parts = { 0 };
  specialise (whole, &parts);
  FOR_EACH (part, parts)
    if (job_ok (b->job)
        && isl_set_is_empty (part->site.domain) == isl_bool_false)
      add_statement (b, &scope, part, &locals);
  b->position++;
}

/* What the test of a branch reads belongs to a statement that never runs,
   and whose number no other has.  Where data leads, the guard inspects none,
   and each access must belong to a step.  */
static void
build_leave (struct builder *b, const struct scope *scope,
             const struct step *step)
{
  /* If the branch's own test is affine, what leads to it need not be known. */
  struct expr *own = step->guard;
  while (own->op == OP_AND)
    own = own->arg[1];
  struct expr *test = expr_contains (scope->condition, own) || !own->counters
                          ? scope->condition
                          : expr_bool (own->ir, true);
  if (b->scop->region->is_solver && expr_is_static (own))
    test = conjuncts_that_are (test, true);
  struct site site = scope->site;
  site.is_certain = true;
  if ((test->traits & (HAS_LOAD | HAS_SCALAR)) == HAS_LOAD
      && !b->scop->region->is_led_by_data)
    test = record_reads (
        new_statement (b, scope, site.domain, MAX_STATEMENTS + 1), &site,
        test);
  static const enum assumption_kind kinds[]
      = { [LEAVE_BY_BRANCH] = ASSUME_NO_EXIT,
          [LEAVE_IF_STRIDED] = ASSUME_UNIT_STRIDE,
          [LEAVE_IF_JAGGED] = ASSUME_EQUAL_ROWS,
          [LEAVE_IF_RAGGED] = ASSUME_WHOLE_BLOCKS,
          [LEAVE_IF_OTHER_STRIDE] = ASSUME_OWN_STRIDE };
  if (step->leaves == LEAVE_BY_BRANCH)
    add_exit (&site, scope->condition);
  const assumption_vec *all = &b->scop->assumptions;
  int known = all->n;
  if (job_ok (b->job) && !assume_false (&site, kinds[step->leaves], test))
    decline (b->job, REASON_EARLY_EXIT, site.origin);
  for (int i = known; i < all->n; i++)
    if (tests_reals (all->at[i]))
      {
        all->at[i]->is_early = scope->is_rectangular;
        all->at[i]->follows_store = b->has_stored;
      }
}

/* Return the points of ALL, from FIRST on, whose iteration starts: the first,
   and each that follows one where AGAIN holds.  */
static __isl_give isl_set *
entered_points (const struct site *all, __isl_take isl_pw_aff *first,
                const struct region_loop *loop)
{
  int depth = loop->counter->var->depth;
  isl_space *space = isl_set_get_space (all->domain);
  isl_aff *counter = aff_of_dim (isl_space_copy (space), depth);
  isl_set *at_first = isl_set_intersect (
      isl_pw_aff_eq_set (isl_pw_aff_from_aff (isl_aff_copy (counter)), first),
      isl_set_copy (all->domain));
  isl_multi_aff *previous
      = isl_multi_aff_set_at (isl_multi_aff_identity_on_domain_space (space),
                              depth, isl_aff_add_constant_si (counter, -1));

  /* ALL has no end, so what is assumed of it can never hold.  */
  int n_assumptions = all->scop->assumptions.n;
  isl_set *again = affine_condition (all, loop->again);
  all->scop->assumptions.n = n_assumptions;
  if (!again)
    {
      isl_multi_aff_free (previous);
      return isl_set_free (at_first);
    }
  return isl_set_coalesce (
      isl_set_union (at_first, isl_set_preimage_multi_aff (again, previous)));
}

/* Whether LOOP does its work before its test, with bounds of its own that it
   does not load itself.  */
static bool
tests_at_bottom (const struct region_loop *loop)
{
  bool works_first = false;
  FOR_EACH (step, loop->body)
    if (step->kind == STEP_PRELOAD
        && expr_contains (loop->again, step->target))
      return false;
    else
      works_first |= (step->loop || step->kind == STEP_ASSIGN)
                     && expr_is (step->guard, true);
  return works_first && !loop->first->counters
         && loop->again->counters == loop->counter->counters;
}

/* "do ... while (++i < n)" runs once even if N is too small for that.  Assume
   that it is not, which makes the domain of SITE convex.  */
static void
assume_usual_start (struct site *site, const struct region_loop *loop)
{
  struct expr *before
      = expr_replace (loop->again, loop->counter, expr_plus (loop->first, -1));
  struct site usual = *site;
  if (isl_set_n_basic_set (site->domain) > 1
      && expr_is (narrow_site (&usual, before), true)
      && isl_set_n_basic_set (usual.domain) == 1
      && assume_false (site, ASSUME_NO_EXIT, expr_not (before)))
    site->domain = usual.domain;
}

/* Turn SCOPE, which is that of LOOP itself, into that of its body.  */
static bool
enter_loop (struct builder *b, struct scope *scope,
            const struct region_loop *loop)
{
  struct job *job = b->job;
  struct site *site = &scope->site;
  int depth = scope->depth++;
  scope->loops[depth] = loop;
  scope->is_rectangular
      &= !loop->first->counters && loop->again->counters == 1u << depth;

  isl_pw_aff *first = affine_function (site, exact_poly (site, loop->first));
  if (!first)
    return false;
  first = isl_pw_aff_add_dims (first, isl_dim_in, 1);
  isl_set *all
      = isl_set_add_dims (isl_set_copy (site->domain), isl_dim_set, 1);
  isl_aff *counter = aff_of_dim (isl_set_get_space (all), depth);
  all = isl_set_intersect (all,
                           isl_pw_aff_ge_set (isl_pw_aff_from_aff (counter),
                                              isl_pw_aff_copy (first)));
  site->domain = own_set (job, isl_set_coalesce (all));
  move_site (site, depth + 1, -1);

  site->domain = own_set (job, entered_points (site, first, loop));
  if (site->domain && tests_at_bottom (loop))
    assume_usual_start (site, loop);
  if (!site->domain)
    return false;
  scope->continuing = own_set (job, affine_condition (site, loop->again));
  scope->tests.n = 0;
  expr_conjuncts (loop->again, &scope->tests);
  return scope->continuing != NULL;
}

/* Note in DATA the test by which E, a bound, picks one of two counters.  */
static struct expr *
find_diagonal (struct expr *e, void *data)
{
  if ((e->op == OP_MIN || e->op == OP_MAX) && expr_is_static (e)
      && e->arg[0]->counters && e->arg[1]->counters
      && !(e->arg[0]->counters & e->arg[1]->counters))
    *(struct expr **)data = expr_lt (e->arg[0], e->arg[1]);
  return NULL;
}

static void build_steps (struct builder *b, const struct scope *outer,
                         const step_vec *steps);

/* Build the body of LOOP.  If a loop in it runs to "min (i, j)", do so once
   for each side of that diagonal, where the bound is affine.  */
static void
build_body (struct builder *b, const struct scope *scope,
            const struct region_loop *loop)
{
  struct expr *test = NULL;
  FOR_EACH (step, loop->body)
    if (step->loop)
      {
        expr_rewrite (step->loop->first, find_diagonal, &test);
        expr_rewrite (step->loop->again, find_diagonal, &test);
      }
  struct site site = scope->site;
  site.domain = scope->continuing;
  isl_set *side = test && test->counters >> scope->depth == 0
                          && isl_set_n_basic_set (site.domain) == 1
                      ? own_set (b->job, affine_condition (&site, test))
                      : NULL;
  if (!side)
    {
      build_steps (b, scope, &loop->body);
      return;
    }
  int position = b->position;
  for (int i = 0; i < 2; i++)
    {
      struct scope half = *scope;
      isl_set *(*cut) (isl_set *, isl_set *)
          = i ? isl_set_subtract : isl_set_intersect;
      half.site.domain
          = own_set (b->job, cut (isl_set_copy (scope->site.domain),
                                  isl_set_copy (side)));
      half.continuing = own_set (
          b->job, isl_set_coalesce (cut (isl_set_copy (scope->continuing),
                                         isl_set_copy (side))));
      half.is_rectangular = false;
      b->position = position;
      build_steps (b, &half, &loop->body);
    }
}

/* Build STEP, which is no assignment, and has NUMBER in OUTER.  */
static void
build_step (struct builder *b, const struct scope *outer,
            const struct step *step, int number)
{
  struct scope scope = guarded_scope (outer, step, number);
  if (step->kind == STEP_LEAVE)
    build_leave (b, &scope, step);
  else if (step->kind == STEP_PRELOAD)
    {
      if (step->is_first_only && !scope.is_rectangular)
        decline (b->job, REASON_TRIP_COUNT, step->origin);
      model_preload (&scope.site, step, b->has_stored, scope.is_rectangular,
                     &b->preloaded);
    }
  else
    {
      if (step->loop && enter_loop (b, &scope, step->loop))
        build_body (b, &scope, step->loop);
      else
        decline (b->job, REASON_TRIP_COUNT, step->origin);
      end_preloads_of_loop (outer->depth, b->has_stored, &b->preloaded);
    }
}

static void
build_steps (struct builder *b, const struct scope *outer,
             const step_vec *steps)
{
  for (int at = 0, end; at < steps->n && job_ok (b->job); at = end)
    {
      bool assigns = steps->at[at]->kind == STEP_ASSIGN;
      end = assigns ? end_of_block (b->blocks, steps, at) : at + 1;
      if (assigns)
        build_block (b, outer, steps, at, end);
      else
        build_step (b, outer, steps->at[at], at);
    }
}

/* Decline SCOP if an assumption fails whenever a store would run.  */
static void
check_feasible (struct scop *scop)
{
  FOR_EACH (a, scop->assumptions)
    if (a->condition && expr_is (a->condition, true))
      {
        bool is_feasible = false;
        FOR_EACH (stmt, scop->statements)
          is_feasible = is_feasible
                        || (stmt->depth > 0
                            && !take_set_is_subset (
                                isl_set_params (isl_set_copy (stmt->domain)),
                                isl_set_copy (a->where)));
        if (!is_feasible)
          decline (scop->job, REASON_NEVER_VALID, a->origin);
      }
}

/* Decline SCOP if a load has moved past a store that has since turned out to
   be to the same array.  No test for overlap would be made for the two.  */
static void
check_moved_loads (struct scop *scop)
{
  FOR_EACH (stmt, scop->statements)
    FOR_EACH (a, stmt->body)
      for (int i = 0; i < a->step->overtaken_by.n; i++)
        for (int k = 0; k < a->write->array->moved_loads.n; k++)
          if (a->write->array->moved_loads.at[k]
              == a->step->overtaken_by.at[i])
            decline (scop->job, REASON_NEVER_VALID, a->origin);
}

/* Return the address from which the base of ARRAY is loaded, or null.  */
static const struct expr *
home_of_base (const struct scop *scop, const struct array *array)
{
  if (array->kind != ARRAY_MEMORY || array->base->op != OP_VAR)
    return NULL;
  FOR_EACH (a, scop->assumptions)
    if (a->var == array->base)
      return a->load->arg[0];
  return array->base->var->loaded_from;
}

/* Decline SCOP if a nest loads again the pointer to an array that an earlier
   nest has, and one writes it.  The two would surely be found to overlap, and
   apart each nest may have a kernel.  */
static void
check_reloaded_bases (struct scop *scop)
{
  FOR_EACH (early, scop->arrays)
    {
      const struct expr *home = home_of_base (scop, early);
      int last = 0;
      FOR_EACH (access, early->accesses)
        last = access->path->step[0] > last ? access->path->step[0] : last;
      FOR_EACH (late, scop->arrays)
        if (home && (early->is_written || late->is_written) && late->accesses.n
            && late->accesses.at[0]->path->step[0] > last
            && home_of_base (scop, late) == home)
          decline (scop->job, REASON_NEVER_VALID,
                   late->accesses.at[0]->stmt->origin);
    }
}

struct scop *
scop_survey (struct job *job, const struct region *region)
{
  struct scop *scop = NEW (job->arena, struct scop);
  scop->job = job;
  scop->region = region;
  scop->context = scop->equalities
      = own_set (job, isl_set_universe (isl_space_params_alloc (job->ctx, 0)));

  isl_set *once
      = own_set (job, isl_set_universe (isl_space_set_alloc (job->ctx, 0, 0)));
  struct scope scope
      = { .site = { scop, NO_ORIGIN, NEW (job->arena, struct path), once, true,
                    NULL },
          .condition = expr_bool (job->ir, true),
          .is_rectangular = true };
  struct builder b = { .scop = scop,
                       .job = job,
                       .blocks = find_blocks (region, !job->target.device) };
  build_steps (&b, &scope, &region->body);
  if (job_ok (job) && scop->statements.n == 0)
    decline_because (job, REASON_NO_GAIN, NO_ORIGIN,
                     (struct cause){ .text = "it has too little work" });
  if (!job_ok (job) || !shape_arrays (scop))
    return NULL;
  check_moved_loads (scop);
  check_reloaded_bases (scop);
  check_feasible (scop);
  assume_equal_lower_bounds (scop);
  return job_ok (job) ? scop : NULL;
}

struct scop *
scop_build (struct job *job, const struct region *region)
{
  struct scop *scop = scop_survey (job, region);
  if (!scop)
    return NULL;
  privatise_arrays (scop);
  find_temporaries (scop);
  find_early_loads (scop);
  commute_with_searches (scop);
  return job_ok (job) ? scop : NULL;
}
