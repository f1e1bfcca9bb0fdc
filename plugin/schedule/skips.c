/* Tests on data by which the source skips whole loops.  */

#include "schedule/skips.h"

enum
{
  /* To skip so few instances saves little.  */
  SHORT_SKIP = 8
};

/* Return the first conjuncts of the condition of STMT, as far as they do not
   vary in its innermost loop and all its assignments have them.  */
static struct expr *
outer_test (const struct statement *stmt)
{
  expr_vec conjuncts = { 0 };
  struct expr *condition = stmt->body.at[0]->condition,
              *test = expr_bool (condition->ir, true);
  expr_conjuncts (condition, &conjuncts);
  FOR_EACH (conjunct, conjuncts)
    {
      bool is_outer = !(expr_dims (stmt, conjunct) >> (stmt->depth - 1));
      FOR_EACH (a, stmt->body)
        is_outer &= expr_implies (a->condition, conjunct);
      if (!is_outer)
        break;
      test = expr_and (test, conjunct);
    }
  return test;
}

/* Whether each instance of USER is in an iteration in which STMT has run.  */
static bool
dominates (const struct statement *stmt, const struct statement *user)
{
  if (stmt->position >= user->position
      || common_depth (stmt, user) != stmt->depth)
    return false;
  isl_set *served = isl_map_domain (isl_map_intersect_range (
      same_iteration (user, stmt, stmt->depth), isl_set_copy (stmt->domain)));
  return take_set_is_empty (
      isl_set_subtract (isl_set_copy (user->domain), served));
}

/* Return the statement that alone, and always, sets the scalar of READ.  */
static const struct statement *
sole_definition (const struct access *read)
{
  const struct access *write = NULL;
  FOR_EACH (access, read->array->accesses)
    if (access->is_write && write)
      return NULL;
    else if (access->is_write)
      write = access;
  const struct assignment *a = write ? sole_assignment (write->stmt) : NULL;
  return a && a->target == read->ref && expr_is (a->condition, true)
                 && !read->array->is_work_array
                 && dominates (write->stmt, read->stmt)
             ? write->stmt
             : NULL;
}

/* What the parts of a test in TESTER have shown.  STMT has the current part.
 */
struct preview
{
  const struct scop *scop;
  const struct statement *tester, *stmt;
  assignment_vec definitions;
  unsigned dims;
  bool is_possible, may_change, is_fixed;
};

/* Return what one of DEFINITIONS assigns to E, or null.  */
static struct expr *
defined_value (const assignment_vec *definitions, const struct expr *e)
{
  FOR_EACH (a, *definitions)
    if (a->target == e)
      return a->value;
  return NULL;
}

static bool
may_follow_write (const struct scop *scop, const struct access *read)
{
  FOR_EACH (access, read->array->accesses)
    if (access->is_write && scop_dependence (scop, access->stmt, read->stmt))
      return true;
  return false;
}

/* Take note of the loads of a test, and of what defines its scalars.  */
static struct expr *
preview_part (struct expr *e, void *data)
{
  struct preview *p = data;
  bool is_scalar = e->op == OP_VAR && (e->traits & HAS_SCALAR);
  p->is_possible &= e->op != OP_CALL;
  p->dims |= e->counters;
  if (!is_scalar && e->op != OP_LOAD)
    return NULL;
  const struct access *read = NULL;
  FOR_EACH (access, p->stmt->accesses)
    read = access->ref == e && !access->is_write ? access : read;
  p->is_fixed &= read && !is_scalar && !read->array->is_written;
  const struct statement *user = p->stmt,
                         *definition
                         = read && is_scalar ? sole_definition (read) : NULL;
  if (definition)
    {
      if (defined_value (&p->definitions, e))
        return e;
      struct assignment *a = sole_assignment (definition);
      p->stmt = definition;
      expr_rewrite (a->value, preview_part, p);
      p->stmt = user;
      VEC_PUSH (p->scop->job->arena, p->definitions, a);
      return e;
    }
  if (is_scalar)
    p->dims |= expr_dims (p->tester, e);
  if (is_scalar || !read || !array_is_in_memory (read->array)
      || read->array->is_temporary)
    p->is_possible = false;
  else
    p->may_change |= may_follow_write (p->scop, read);
  return NULL;
}

/* If TEST is that an element, at an address that no data decides, is not zero,
   return the same in a form that raises no flag, and needs none of the
   DEFINITIONS of its scalars.  Otherwise return null.  */
static struct expr *
quiet_test (struct expr *test, const assignment_vec *definitions)
{
  bool is_negated = test->op == OP_NOT;
  test = is_negated ? test->arg[0] : test;
  if (test->op != (is_negated ? OP_EQ : OP_NE))
    return NULL;
  struct expr *e = test->arg[0];
  while (defined_value (definitions, e))
    e = defined_value (definitions, e);
  if (e->op != OP_LOAD || !expr_is_static (e->arg[0])
      || test->arg[1] != expr_zero (e->ir, e->type))
    return NULL;
  if (e->type.kind == KIND_REAL)
    e = expr_times (
        expr_typed (OP_BITCAST, scalar_type (KIND_UNSIGNED, e->type.bits), e),
        2);
  return expr_with_int (OP_NE, e, 0);
}

/* On data that has not changed, a sample does only what the source will.  */
static struct skip *
describe_test (const struct nest *nest, int i)
{
  const struct statement *stmt = nest_statement (nest, i);
  struct skip *skip = NEW (nest->job->arena, struct skip);
  skip->test = stmt->depth > 1 ? outer_test (stmt) : NULL;
  if (!skip->test || expr_is_static (skip->test))
    return skip;
  struct preview p = { .scop = nest->scop,
                       .tester = stmt,
                       .stmt = stmt,
                       .is_possible = true,
                       .is_fixed = true };
  expr_rewrite (skip->test, preview_part, &p);
  skip->dims = p.dims;
  skip->may_change = p.may_change;
  skip->is_fixed = p.is_possible && p.is_fixed;
  if (p.is_possible && p.may_change)
    skip->sample = quiet_test (skip->test, &p.definitions);
  else if (p.is_possible)
    {
      skip->sample = skip->test;
      skip->definitions = p.definitions;
    }
  skip->passed = summary_assuming (nest, i, skip->test);
  return skip;
}

static const struct skip *
test_of (const struct nest *nest, int i)
{
  void **known = ANSWER (nest->job, "skip", nest_statement (nest, i));
  return *known = *known ? *known : describe_test (nest, i);
}

const struct skip *
skip_of (const struct nest *nest, int i)
{
  const struct statement *stmt = nest_statement (nest, i);
  const struct skip *skip = test_of (nest, i);
  double skipped = 1;
  for (int d = stmt->depth - 1; skip->dims && !(skip->dims >> d); d--)
    skipped *= (double)max_trips (nest, i, d);
  return skipped > SHORT_SKIP ? skip : NULL;
}

static bool
follows (const struct form *form, int i, const struct skip *skip)
{
  return form && form->dim[i] >= 0 && (skip->dims >> form->dim[i] & 1);
}

/* Whether the test of SKIP varies within a run of LOOP, for statement I.  */
static bool
varies_in (const struct skip *skip, const struct form *loop, int i)
{
  for (const struct form *form = loop; form; form = form->outer)
    if (follows (form, i, skip)
        && (form == loop || (!form->tile && form_width (form) > 1)))
      return true;
  return false;
}

/* A product finds its zero multipliers block by block.  That is slow only if
   it must first keep them in scratch memory.  */
const struct form *
loop_losing_skip (const struct form *form, int i)
{
  FOR_EACH (inner, form->inner)
    {
      const struct form *loop
          = inner->members & BIT (i) ? loop_losing_skip (inner, i) : NULL;
      if (loop)
        return loop;
    }
  const struct skip *skip
      = form->own & BIT (i) ? skip_of (form->nest, i) : NULL;
  if (skip && form->product)
    return form->product->test && (form->product->test->traits & HAS_SCALAR)
               ? form
               : NULL;
  return skip && varies_in (skip, form, i) ? form : NULL;
}

const struct summary *
summary_along (const struct nest *nest, int i, int dim)
{
  const struct skip *skip = test_of (nest, i);
  return skip->passed && dim >= 0 && !(skip->dims >> dim & 1)
             ? skip->passed
             : summary_of (nest, i);
}

/* Lanes do without a fixed test, since they run only where all pass it.  */
const struct summary *
summary_in (const struct form *loop, int i)
{
  const struct skip *skip = test_of (loop->nest, i);
  return !skip->is_fixed && follows (vector_form (loop), i, skip)
             ? summary_of (loop->nest, i)
             : summary_along (loop->nest, i, loop->dim[i]);
}
