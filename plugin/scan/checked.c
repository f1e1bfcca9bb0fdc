/* Arithmetic that checks for overflow, and the ranges of polynomials.  */

#include "scan/checked.h"

#include "scan/ast.h"

struct checked
start_checked (struct ir *ir, stmt_vec *block)
{
  return (struct checked){ block,
                           emit_var (block, "failed", expr_bool (ir, false)) };
}

void
fail_if (struct checked *c, struct expr *condition)
{
  if (!expr_is (condition, false))
    emit_assign (c->block, c->failed, expr_or (c->failed, condition));
}

struct expr *
wrapping (enum op op, struct expr *a, struct expr *b)
{
  struct type type = scalar_type (KIND_WRAPPING, 64);
  return expr_to_index (
      expr_binary (op, expr_convert (type, a), expr_convert (type, b)));
}

struct expr *
checked (struct checked *c, enum op op, struct expr *a, struct expr *b)
{
  if (a->n_args)
    a = emit_var (c->block, "a", a);
  if (b->n_args)
    b = emit_var (c->block, "b", b);
  fail_if (c, expr_binary (op == OP_ADD ? OP_ADD_OVERFLOWS : OP_MUL_OVERFLOWS,
                           a, b));
  struct expr *result = wrapping (op, a, b);
  return result->n_args
             ? emit_var (c->block, op == OP_ADD ? "sum" : "product", result)
             : result;
}

struct expr *
checked_poly (struct checked *c, const struct poly *p)
{
  struct expr *sum = expr_index (p->ir, 0);
  for (int i = 0; i < p->n; i++)
    {
      struct expr *product = expr_index (p->ir, p->term[i].factor);
      for (int j = 0; j < p->term[i].degree; j++)
        product
            = checked (c, OP_MUL, product, expr_to_index (p->term[i].atom[j]));
      sum = checked (c, OP_ADD, sum, product);
    }
  return sum;
}

void
add_scaled (struct checked *c, struct extent *range, const struct poly *scale,
            struct extent e)
{
  struct expr *factor = checked_poly (c, scale);
  struct expr *a = checked (c, OP_MUL, e.first, factor),
              *b = checked (c, OP_MUL, e.last, factor);
  bool is_ordered = factor->op == OP_CONST && factor->value >= 0;
  range->first
      = checked (c, OP_ADD, range->first, is_ordered ? a : expr_min (a, b));
  range->last
      = checked (c, OP_ADD, range->last, is_ordered ? b : expr_max (a, b));
}

struct extent
emit_static_range (struct job *job, struct checked *c, const struct bounded *b)
{
  struct expr *zero = expr_index (job->ir, 0);
  isl_set *inhabited = own_set (
      job, isl_set_coalesce (isl_set_params (isl_set_copy (b->domain))));
  struct extent result;
  result.exists = emit_let (
      c->block, "exists", condition_of (job, isl_set_copy (inhabited), NULL));
  result.first = emit_var (c->block, "first", zero);
  result.last = emit_var (c->block, "last", zero);

  struct checked inner = { emit_if (c->block, result.exists), c->failed };
  struct extent range = result;
  range.first = range.last = checked_poly (&inner, b->invariant);
  for (int i = 0; i < b->summands.n; i++)
    {
      const struct summand *s = &b->summands.at[i];
      struct extent e = { NULL, s->low, s->high };
      if (s->affine)
        e = extent_of (
            job,
            isl_set_apply (isl_set_copy (b->domain),
                           isl_map_from_pw_aff (isl_pw_aff_copy (s->affine))),
            0, inhabited);
      if (!s->inspected)
        add_scaled (&inner, &range, s->scale, e);
    }
  emit_assign (inner.block, result.first, range.first);
  emit_assign (inner.block, result.last, range.last);
  return result;
}

/* The range of some VALUES, which have the same counters.  */
struct survey
{
  expr_vec values;
  struct extent seen;
};

static void
include_values (const struct scanner *self, stmt_vec *block, void *user,
                struct expr *const *coordinates)
{
  const struct survey *survey = self->data;
  struct extent seen = survey->seen;
  (void)user;
  FOR_EACH (e, survey->values)
    {
      struct expr *value = emit_var (
          block, "value",
          expr_convert (seen.first->type, at_counters (e, coordinates)));
      emit_assign (block, seen.first, expr_min (seen.first, value));
      emit_assign (block, seen.last, expr_max (seen.last, value));
    }
}

/* Return the type in which to compare VALUES.  Narrow ones fill vectors.  */
static struct type
survey_type (const expr_vec *values)
{
  struct type narrow = scalar_type (KIND_SIGNED, 32);
  FOR_EACH (e, *values)
    {
      struct expr *index = expr_to_index (e);
      if (index->op != OP_CONVERT || !same_type (index->arg[0]->type, narrow))
        return INDEX_TYPE;
    }
  return narrow;
}

/* Return the range of VALUES over DOMAIN, found by evaluating them, unless C
   has done that already.  */
static struct extent
emit_survey (struct job *job, const struct checked *c, expr_vec values,
             __isl_keep isl_set *domain)
{
  void **known = ANSWER (job, "survey", c->block, c->failed, domain);
  FOR_EACH (value, values)
    known = ANSWER (job, "surveyed value", known, expr_to_index (value));
  if (*known)
    return ((const struct survey *)*known)->seen;

  struct survey *survey = *known = NEW (job->arena, struct survey);
  survey->values = values;
  struct type type = survey_type (&values);
  survey->seen.first = emit_var (c->block, "least",
                                 expr_int (job->ir, type, type_max (type)));
  survey->seen.last
      = emit_var (c->block, "most", expr_int (job->ir, type, type_min (type)));
  isl_set *points = isl_set_copy (domain);
  for (int d = 0; d < isl_set_dim (domain, isl_dim_set); d++)
    if (!(values.at[0]->counters >> d & 1))
      points = isl_set_fix_si (eliminate_dims (points, 1u << d), isl_dim_set,
                               d, 0);
  scan_set (&(struct scanner){ .emit = include_values,
                               .job = job,
                               .data = survey,
                               .simd = SIMD_IF_SAFE },
            c->block, isl_set_coalesce (points), NULL);
  survey->seen.first = expr_to_index (survey->seen.first);
  survey->seen.last = expr_to_index (survey->seen.last);
  return survey->seen;
}

struct extent
emit_range (struct job *job, struct checked *c, const struct bounded *b,
            const expr_vec *variants)
{
  struct extent result = emit_static_range (job, c, b), range = result;
  if (!needs_inspector (b))
    return result;
  stmt_vec sums = { 0 };
  for (int i = 0; i < b->summands.n; i++)
    {
      const struct summand *s = &b->summands.at[i];
      if (!s->inspected)
        continue;
      expr_vec values = { 0 };
      expr_vec_add (&values, s->inspected);
      FOR_EACH (variant, *variants)
        expr_vec_add (&values, variant);
      add_scaled (&(struct checked){ &sums, c->failed }, &range, s->scale,
                  emit_survey (job, c, values, b->domain));
    }
  emit_assign (&sums, result.first, range.first);
  emit_assign (&sums, result.last, range.last);
  emit_all (emit_if (c->block, result.exists), &sums);
  return result;
}
