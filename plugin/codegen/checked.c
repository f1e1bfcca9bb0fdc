/* Arithmetic that checks for overflow, and the ranges of polynomials.  */

#include "codegen/ast.h"
#include "codegen/guard.h"

struct checked
start_checked (struct generator *g, stmt_vec *block)
{
  return (struct checked){ block, emit_var (block, "failed",
                                            expr_bool (g->ir, false)) };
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

static struct expr *
at_coordinates (struct expr *e, void *data)
{
  struct expr *const *coordinates = data;
  return e->op == OP_VAR && e->var->kind == VAR_COUNTER
             ? coordinates[e->var->depth]
             : NULL;
}

static struct expr *
is_outside (struct extent range, const struct assumption *a)
{
  return expr_or (expr_with_int (OP_LT, range.first, a->low),
                  expr_lt (expr_index (range.last->ir, a->high), range.last));
}

struct scan
{
  const struct summand *summand;
  struct extent seen;

  /* If not null, what is assumed of SUMMAND plus the range OTHERS.  */
  const struct assumption *assumption;
  struct extent others;
  struct expr *failed;
};

/* The source may leave at a bad value because the data ends there, so the scan
   stops there too.  */
static void
include_value (const struct scanner *self, stmt_vec *block, void *user,
               struct expr *const *coordinates)
{
  const struct scan *scan = self->data;
  (void)user;
  struct expr *value = emit_var (
      block, "value",
      expr_to_index (expr_rewrite (scan->summand->scanned, at_coordinates,
                                   (void *)coordinates)));
  emit_assign (block, scan->seen.first, expr_min (scan->seen.first, value));
  emit_assign (block, scan->seen.last, expr_max (scan->seen.last, value));
  if (scan->assumption)
    {
      struct extent range = scan->others;
      add_scaled (&(struct checked){ block, scan->failed }, &range,
                  scan->summand->scale, (struct extent){ NULL, value, value });
      emit_refusal (self->g, block, is_outside (range, scan->assumption),
                    scan->assumption->kind);
    }
}

/* Return the range of SCAN's summand over DOMAIN, found by evaluating it.  */
static struct extent
emit_scan (struct generator *g, stmt_vec *block, struct scan scan,
           __isl_keep isl_set *domain)
{
  scan.seen.first = emit_var (block, "least", expr_index (g->ir, INT64_MAX));
  scan.seen.last = emit_var (block, "most", expr_index (g->ir, INT64_MIN));
  isl_set *points = isl_set_copy (domain);
  for (int d = 0; d < isl_set_dim (domain, isl_dim_set); d++)
    if (!(scan.summand->scanned->counters >> d & 1))
      points = isl_set_fix_si (eliminate_dims (points, 1u << d), isl_dim_set,
                               d, 0);
  scan_set (&(struct scanner){ .emit = include_value, .g = g, .data = &scan },
            block, isl_set_coalesce (points), NULL);
  return scan.seen;
}

/* Return the range of B.  If it is the value of the assumption A, then test
   that during its last scan.  */
static struct extent
find_range (struct generator *g, struct checked *c, const struct bounded *b,
            const struct assumption *a)
{
  struct job *job = g->job;
  struct expr *zero = expr_index (g->ir, 0);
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
  VEC (const struct summand *) scanned = { 0 };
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
      if (s->scanned)
        VEC_PUSH (job->arena, scanned, s);
      else
        add_scaled (&inner, &range, s->scale, e);
    }
  for (int i = 0; i < scanned.n; i++)
    {
      struct scan scan = { .summand = scanned.at[i],
                           .assumption = i == scanned.n - 1 ? a : NULL,
                           .others = range,
                           .failed = c->failed };
      add_scaled (&inner, &range, scan.summand->scale,
                  emit_scan (g, inner.block, scan, b->domain));
    }
  emit_assign (inner.block, result.first, range.first);
  emit_assign (inner.block, result.last, range.last);
  return result;
}

struct extent
emit_range (struct generator *g, struct checked *c, const struct bounded *b)
{
  return find_range (g, c, b, NULL);
}

void
emit_range_test (struct generator *g, stmt_vec *block,
                 const struct assumption *a)
{
  struct checked c = start_checked (g, block);
  struct extent range = find_range (g, &c, a->value, a);
  fail_if (&c, expr_and (range.exists, is_outside (range, a)));
  emit_refusal (g, block, c.failed, a->kind);
}
