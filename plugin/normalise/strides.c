/* Strides that are known only at run time.

   The test in "if (y * stride + dy < height)" is not affine, and would hide
   the shape of its nest.  A kernel is made for one constant stride, unless
   the multiplier is a loop's bound and so more likely the length of a row.  */

#include "ir/poly.h"
#include "normalise/induction.h"
#include "normalise/normalise.h"
#include "normalise/outline.h"

static struct expr *
without_conversions (struct expr *e)
{
  while (e->op == OP_CONVERT && is_integer (e->arg[0]->type))
    e = e->arg[0];
  return e;
}

/* Add to DATA the variable by which E multiplies a counter, if it does.  */
static struct expr *
find_multiplier (struct expr *e, void *data)
{
  for (int i = 0; e->op == OP_MUL && i < 2; i++)
    {
      struct expr *factor = without_conversions (e->arg[i]);
      if (factor->op == OP_VAR && expr_is_invariant (factor)
          && e->arg[!i]->counters)
        expr_vec_add (data, factor);
    }
  return e->counters ? NULL : e;
}

/* The multipliers of counters in tests.  The STRIDES among them multiply the
   outermost counter of a test.  */
struct multipliers
{
  expr_vec all, strides;
};

/* Return 0 if E has counters, but not the one whose bit is at DATA.  */
static struct expr *
drop_inner_terms (struct expr *e, void *data)
{
  return e->counters && !(e->counters & *(unsigned *)data)
             ? expr_zero (e->ir, e->type)
             : NULL;
}

static struct expr *
search_tests (struct expr *e, void *data)
{
  if ((op_is_comparison (e->op) || e->op == OP_MIN || e->op == OP_MAX)
      && expr_is_static (e) && !(e->traits & HAS_POINTER))
    {
      struct multipliers *found = data;
      unsigned outermost = e->counters & -e->counters;
      expr_rewrite (e, find_multiplier, &found->all);
      expr_rewrite (expr_rewrite (e, drop_inner_terms, &outermost),
                    find_multiplier, &found->strides);
    }
  return e->counters ? NULL : e;
}

static bool
bounds_a_loop (const struct outline *outline, const struct expr *var)
{
  for (int at = 0; at < outline->lines.n; at++)
    {
      const struct region_loop *loop = outline->lines.at[at].step->loop;
      if (loop
          && (expr_contains (loop->first, var)
              || expr_contains (loop->again, var)))
        return true;
    }
  return false;
}

/* VAR is taken for VALUE.  */
struct guess
{
  struct expr *var, *value;
  enum leave_kind leaves;
};

static void
append_test (step_vec *steps, struct expr *guard, struct guess guess)
{
  struct expr *differs = expr_binary (OP_NE, guess.var, guess.value);
  step_append (steps, STEP_LEAVE, NO_ORIGIN, expr_and (guard, differs))->leaves
      = guess.leaves;
}

/* Have STEPS rely on GUESS, and test it wherever they preload its variable. */
static void
rely_on (step_vec *steps, struct guess guess)
{
  step_vec result = { 0 };
  FOR_EACH (step, *steps)
    {
      VEC_PUSH (guess.var->ir->arena, result, step);
      step->guard = expr_replace (step->guard, guess.var, guess.value);
      struct region_loop *loop = step->loop;
      if (loop)
        {
          loop->first = expr_replace (loop->first, guess.var, guess.value);
          loop->again = expr_replace (loop->again, guess.var, guess.value);
          rely_on (&loop->body, guess);
        }
      else if (step->target == guess.var)
        append_test (&result, step->guard, guess);
      else
        step_replace (step, guess.var, guess.value);
    }
  *steps = result;
}

static void
assume_value (struct region *region, struct guess guess)
{
  rely_on (&region->body, guess);
  step_vec steps = { 0 };
  if (guess.var->var->kind == VAR_INPUT)
    append_test (&steps, expr_bool (region->ir, true), guess);
  FOR_EACH (step, region->body)
    VEC_PUSH (region->ir->arena, steps, step);
  region->body = steps;
}

bool
assume_steps (struct region *region, int stride)
{
  struct outline outline = outline_region (region);
  struct multipliers found = { { 0 }, { 0 } };
  for (int at = 0; at < outline.lines.n; at++)
    if (outline.lines.at[at].step->kind == STEP_ASSIGN)
      step_rewrite (outline.lines.at[at].step, search_tests, &found);
    else if (outline.lines.at[at].step->kind == STEP_LOOP)
      expr_rewrite (outline.lines.at[at].step->guard, search_tests, &found);

  bool has_stride = false;
  FOR_EACH (var, found.all)
    if (!bounds_a_loop (&outline, var))
      {
        bool is_stride
            = expr_vec_has (&found.strides, var) && is_integer (var->type);
        has_stride |= is_stride;
        assume_value (
            region,
            (struct guess){
                var, expr_int (var->ir, var->type, is_stride ? stride : 1),
                is_stride ? LEAVE_IF_OTHER_STRIDE : LEAVE_IF_STRIDED });
      }
  return has_stride;
}

/* What the addresses of a region do with its counters.  */
struct walks
{
  expr_vec dense; /* The counters that move some address by a constant.  */
  expr_vec loads;
};

static struct expr *
note_walk (struct expr *e, void *data)
{
  struct walks *walks = data;
  const struct poly *p
      = e->op == OP_LOAD ? loose_poly (address_offset (e->arg[0])) : NULL;
  if (p)
    expr_vec_add (&walks->loads, e);
  for (int i = 0; p && i < p->n; i++)
    if (p->term[i].degree == 1 && p->term[i].atom[0]->op == OP_VAR
        && p->term[i].atom[0]->counters)
      expr_vec_add (&walks->dense, p->term[i].atom[0]);
  return e->traits & HAS_LOAD ? NULL : e;
}

/* Add to STEPS the variables by which LOAD multiplies counters that are dense
   in WALKS, if it has two such counters.  Those of a matrix have one.  */
static void
find_window_steps (const struct walks *walks, const struct expr *load,
                   expr_vec *steps)
{
  const struct poly *p = loose_poly (address_offset (load->arg[0]));
  expr_vec counters = { 0 }, found = { 0 };
  for (const struct term *t = p->term; t < p->term + p->n; t++)
    for (int k = 0; t->degree == 2 && k < 2; k++)
      if (expr_vec_has (&walks->dense, t->atom[k]) && t->atom[!k]->op == OP_VAR
          && expr_is_invariant (t->atom[!k]))
        {
          expr_vec_add (&counters, t->atom[k]);
          expr_vec_add (&found, t->atom[!k]);
        }
  for (int i = 0; counters.n > 1 && i < found.n; i++)
    expr_vec_add (steps, found.at[i]);
}

bool
assume_dense_windows (struct region *region)
{
  struct outline outline = outline_region (region);
  struct walks walks = { { 0 }, { 0 } };
  for (int at = 0; at < outline.lines.n; at++)
    if (outline.lines.at[at].step->kind == STEP_ASSIGN)
      step_rewrite (outline.lines.at[at].step, note_walk, &walks);
  expr_vec steps = { 0 };
  FOR_EACH (load, walks.loads)
    find_window_steps (&walks, load, &steps);
  FOR_EACH (var, steps)
    if (bounds_a_loop (&outline, var))
      return false;
  FOR_EACH (var, steps)
    assume_value (region,
                  (struct guess){ var, expr_int (var->ir, var->type, 1),
                                  LEAVE_IF_STRIDED });
  return steps.n > 0;
}

void
assume_single (struct region *region, struct expr *var)
{
  assume_value (region, (struct guess){ var, expr_int (var->ir, var->type, 1),
                                        LEAVE_IF_OTHER_STRIDE });
}

void
rebase_loops (struct region *region)
{
  struct outline outline = outline_region (region);
  for (int at = 0; at < outline.lines.n; at++)
    {
      struct step *step = outline.lines.at[at].step;
      struct region_loop *loop = step->loop;
      if (!loop || loop->row_first || !has_run_time_stride (loop->first)
          || (loop->first->traits & HAS_DIVISION))
        continue;
      step_replace (step, loop->counter,
                    expr_add (loop->counter, loop->first));
      loop->first = expr_index (region->ir, 0);
    }
}
