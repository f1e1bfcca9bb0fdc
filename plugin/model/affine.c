/* From integer expressions to polynomials, and on to isl.  */

#include "model/affine.h"

#include "model/assume.h"
#include "model/choices.h"
#include "model/divisions.h"

#include <stdlib.h>

enum
{
  MAX_PIECES = 8,
  MAX_PARAMETERS = 40,

  /* With the limits on parameters, these keep generated bounds from
     overflowing.  */
  MAX_COEFFICIENT = 1 << 16,
  MAX_CONSTANT_BITS = 40
};

bool
varies (const struct expr *e)
{
  return !expr_is_invariant (e);
}

struct expr *
disarmed (struct expr *e)
{
  return varies (e) ? e : without_traps (e);
}

/* An answer about an expression at a site.  It stands for as long as the
   assumptions do that there were when it was found.  */
struct memory
{
  const void *answer;
  bool has_asked;
  int n_assumptions;
  const struct assumption *last;
};

/* Return the last of the first N assumptions of SCOP, or null.  */
static const struct assumption *
last_of (const struct scop *scop, int n)
{
  return n > 0 && n <= scop->assumptions.n ? scop->assumptions.at[n - 1]
                                           : NULL;
}

/* Return what FIND says of E at SITE, or null.  An operation that may wrap
   asks about its operands both for its range and for its value, so a chain of
   them would otherwise repeat that work at each link.  */
static const void *
remembered (const void *(*find) (const struct site *, struct expr *),
            const char *question, const struct site *site, struct expr *e)
{
  struct scop *scop = site->scop;
  if (!job_ok (scop->job))
    return NULL;
  void **place = ANSWER (scop->job, question, e, site->domain, site->path,
                         site->known, site->is_certain ? site->domain : NULL);
  struct memory *m = *place;
  if (m && m->last == last_of (scop, m->n_assumptions))
    {
      scop->n_asked += m->has_asked;
      return m->answer;
    }
  int asked = scop->n_asked;
  const void *answer = find (site, e);
  *place = m = NEW (scop->job->arena, struct memory);
  *m = (struct memory){ answer, asked != scop->n_asked, scop->assumptions.n,
                        last_of (scop, scop->assumptions.n) };
  return answer;
}

static const struct poly *to_poly (const struct site *site, struct expr *e,
                                   bool exact);

/* Return the polynomial of the operation E, or null if E is an atom.  Clear
 * *IN_RANGE unless it must be the value of E.  */
static const struct poly *
ring_poly (const struct site *site, struct expr *e, bool exact, bool *in_range)
{
  struct expr *a = e->arg[0], *b = e->arg[1];
  *in_range = exact && e->type.kind == KIND_SIGNED;
  switch (e->op)
    {
    case OP_ADD:
      return poly_add (to_poly (site, a, *in_range),
                       to_poly (site, b, *in_range));
    case OP_SUB:
      return poly_sub (to_poly (site, a, *in_range),
                       to_poly (site, b, *in_range));
    case OP_MUL:
      return poly_mul (to_poly (site, a, *in_range),
                       to_poly (site, b, *in_range));
    case OP_NEG:
      return poly_scale (to_poly (site, a, *in_range), -1);
    case OP_BIT_NOT:
      return poly_sub (poly_constant (e->ir, -1),
                       to_poly (site, a, *in_range));
    case OP_SHL:
      *in_range = false;
      if (b->op != OP_CONST || b->value < 0 || b->value >= 31)
        return NULL;
      return poly_scale (to_poly (site, a, false), INT64_C (1) << b->value);
    case OP_CONVERT:
      if (!is_integer (a->type))
        return NULL;
      if (a->type.bits >= e->type.bits)
        {
          /* An address does not wrap.  */
          *in_range = a->type.kind == KIND_POINTER && e->type.bits == 64
                      && is_signed (e->type);
          return to_poly (site, a, false);
        }
      *in_range = is_signed (e->type) || !is_signed (a->type);
      return to_poly (site, a, true);
    case OP_SELECT:
      *in_range = true;
      return choice_poly (site, e, exact);
    case OP_DIV:
    case OP_REM:
      *in_range = true;
      return division_poly (site, e);
    default:
      return NULL;
    }
}

static const struct poly *
to_poly (const struct site *site, struct expr *e, bool exact)
{
  if (e->op == OP_CONST && (!exact || e->value >= type_min (e->type)))
    return poly_constant (
        e->ir, exact
                   ? e->value
                   : expr_convert (scalar_type (KIND_SIGNED, e->type.bits), e)
                         ->value);

  bool in_range;
  const struct poly *p = ring_poly (site, e, exact, &in_range);
  if (p
      && (!exact || in_range
          || assume_range (site, ASSUME_NO_WRAP, p, type_min (e->type),
                           type_max (e->type))))
    return p;

  /* Atoms are read as indices, so the largest unsigned ones look negative.  */
  p = poly_atom (disarmed (e));
  if (exact && e->type.bits == 64 && !is_signed (e->type)
      && !assume_range (site, ASSUME_NO_WRAP, p, 0, INT64_MAX))
    return NULL;
  return p;
}

static const void *
find_exact_poly (const struct site *site, struct expr *e)
{
  return to_poly (site, e, true);
}

const struct poly *
exact_poly (const struct site *site, struct expr *e)
{
  static const char question[] = "polynomial";
  return remembered (find_exact_poly, question, site, e);
}

const struct poly *
modular_poly (const struct site *site, struct expr *e)
{
  return to_poly (site, e, false);
}

void
parameter_limits (const struct expr *parameter, int64_t *low, int64_t *high)
{
  struct type type
      = parameter->op == OP_CONVERT ? parameter->arg[0]->type : INDEX_TYPE;
  int64_t limit = INT64_C (1) << (type.bits == 64 ? MAX_CONSTANT_BITS : 30);
  *high = type.kind == KIND_BOOL ? 1
          : type.bits < 32       ? type_max (type)
                                 : limit;
  *low = type.bits == 64 ? -limit : is_signed (type) ? -*high - 1 : 0;
}

static __isl_give isl_space *
site_space (const struct site *site)
{
  return isl_set_get_space (site->domain);
}

static __isl_give isl_val *
site_val (const struct site *site, int64_t value)
{
  return isl_val_int_from_si (site->scop->job->ctx, value);
}

/* Return the invariant index E as a parameter.  */
static __isl_give isl_pw_aff *
parameter (const struct site *site, struct expr *e)
{
  struct scop *scop = site->scop;
  int known = scop->parameters.n;
  if (expr_vec_add (&scop->parameters, e) == known)
    {
      if (known == MAX_PARAMETERS)
        decline_over (scop->job, site->origin, MAX_PARAMETERS,
                      "run-time values in bounds and subscripts");
      int64_t low, high;
      parameter_limits (e, &low, &high);
      isl_aff *p = aff_of_param (
          scop->job, isl_space_params_alloc (scop->job->ctx, 0), e);
      isl_space *space = isl_aff_get_domain_space (p);
      isl_set *above = isl_aff_ge_set (
          isl_aff_copy (p), aff_of_int (isl_space_copy (space), low));
      isl_set *below = isl_aff_le_set (p, aff_of_int (space, high));
      scop->context = own_set (
          scop->job, isl_set_intersect (isl_set_copy (scop->context),
                                        isl_set_intersect (above, below)));
    }
  return isl_pw_aff_from_aff (aff_of_param (scop->job, site_space (site), e));
}

static __isl_give isl_pw_aff *
exact_function (const struct site *site, struct expr *e)
{
  return affine_function (site, exact_poly (site, e));
}

static __isl_give isl_pw_aff *
floor_divide (const struct site *site, __isl_take isl_pw_aff *f, int64_t by)
{
  return isl_pw_aff_floor (isl_pw_aff_scale_down_val (f, site_val (site, by)));
}

/* Return the function of E, a DIV or REM by a positive constant.  */
static __isl_give isl_pw_aff *
truncating_division (const struct site *site, struct expr *e)
{
  isl_pw_aff *a = exact_function (site, e->arg[0]);
  int64_t by = e->arg[1]->value;
  if (!a)
    return NULL;
  if (!is_signed (e->type)
      || take_set_is_subset (isl_set_copy (site->domain),
                             isl_pw_aff_nonneg_set (isl_pw_aff_copy (a))))
    return e->op == OP_DIV ? floor_divide (site, a, by)
                           : isl_pw_aff_mod_val (a, site_val (site, by));
  isl_pw_aff *b = isl_pw_aff_from_aff (aff_of_int (site_space (site), by));
  return e->op == OP_DIV ? isl_pw_aff_tdiv_q (a, b) : isl_pw_aff_tdiv_r (a, b);
}

static bool
is_small_power_of_two (int64_t value)
{
  return value > 0 && value <= MAX_COEFFICIENT && (value & (value - 1)) == 0;
}

/* Return the function of E, whose second operand is the constant B.  */
static __isl_give isl_pw_aff *
function_with_constant (const struct site *site, struct expr *e, int64_t b)
{
  struct expr *a = e->arg[0];
  if (e->op == OP_SHR && b >= 0 && b < 31)
    return floor_divide (site, exact_function (site, a), INT64_C (1) << b);
  if (e->op == OP_BIT_AND && b < INT64_MAX && is_small_power_of_two (b + 1))
    return isl_pw_aff_mod_val (affine_function (site, modular_poly (site, a)),
                               site_val (site, b + 1));
  if (b <= 0 || b > MAX_COEFFICIENT)
    return NULL;
  if (e->op == OP_FLOOR_DIV)
    return floor_divide (site, exact_function (site, a), b);
  return e->op == OP_DIV || e->op == OP_REM ? truncating_division (site, e)
                                            : NULL;
}

/* Return the function that is A where CONDITION holds, and else B.  */
static __isl_give isl_pw_aff *
choice (const struct site *site, struct expr *condition, struct expr *a,
        struct expr *b)
{
  isl_pw_aff *result = NULL;
  for (int i = 0; i < 2; i++)
    {
      struct site arm = *site;
      if (!expr_is (narrow_site (&arm, i ? expr_not (condition) : condition),
                    true))
        return isl_pw_aff_free (result);
      isl_pw_aff *f = exact_function (&arm, i ? b : a);
      if (!f)
        return isl_pw_aff_free (result);
      f = isl_pw_aff_intersect_domain (f, isl_set_copy (arm.domain));
      result = result ? isl_pw_aff_union_add (result, f) : f;
    }
  return result;
}

/* Return the function of E, an operation that is no sum or product.  */
static __isl_give isl_pw_aff *
operation_function (const struct site *site, struct expr *e)
{
  struct expr *a = e->arg[0], *b = e->arg[1];
  switch (e->op)
    {
    case OP_MIN:
    case OP_MAX:
      {
        isl_pw_aff *f = exact_function (site, a),
                   *g = exact_function (site, b);
        if (f && g)
          return e->op == OP_MIN ? isl_pw_aff_min (f, g)
                                 : isl_pw_aff_max (f, g);
        isl_pw_aff_free (f);
        return isl_pw_aff_free (g);
      }
    case OP_ABS:
      return choice (site, expr_with_int (OP_LT, a, 0), expr_unary (OP_NEG, a),
                     a);
    case OP_SELECT:
      return choice (site, a, b, e->arg[2]);
    case OP_CONVERT:
      if (a->type.kind != KIND_BOOL)
        return NULL;
      return choice (site, a, expr_index (e->ir, 1), expr_index (e->ir, 0));
    default:
      if (e->n_args != 2 || b->op != OP_CONST || divides_too_often (e))
        return NULL;
      return function_with_constant (site, e, b->value);
    }
}

static const void *
find_function (const struct site *site, struct expr *e)
{
  return own_pw_aff (site->scop->job, operation_function (site, e));
}

/* Return the function of E, an atom that depends on the counters alone.  */
static __isl_give isl_pw_aff *
atom_function (const struct site *site, struct expr *e)
{
  static const char question[] = "function";
  if (e->op == OP_VAR)
    return isl_pw_aff_from_aff (aff_of_dim (site_space (site), e->var->depth));
  return isl_pw_aff_copy (
      (isl_pw_aff *)remembered (find_function, question, site, e));
}

static __isl_give isl_pw_aff *
term_function (const struct site *site, const struct term *term)
{
  if (term->degree == 0)
    return llabs (term->factor) >> MAX_CONSTANT_BITS
               ? NULL
               : isl_pw_aff_from_aff (
                   aff_of_int (site_space (site), term->factor));
  if (llabs (term->factor) > MAX_COEFFICIENT)
    return NULL;

  struct term monomial = *term;
  monomial.factor = 1;
  struct expr *e = poly_to_expr (poly_term (site->scop->job->ir, &monomial));
  isl_pw_aff *f = !varies (e) ? parameter (site, e)
                  : term->degree == 1 && expr_is_static (e)
                      ? atom_function (site, term->atom[0])
                      : NULL;
  return f ? isl_pw_aff_scale_val (f, site_val (site, term->factor)) : NULL;
}

static bool
is_fixed_pointer (const struct expr *e)
{
  return e->type.kind == KIND_POINTER && !varies (e);
}

__isl_give isl_pw_aff *
affine_function (const struct site *site, const struct poly *p)
{
  if (!p)
    return NULL;

  /* Pointers are too large to be parameters, but their distances are not.  */
  const struct poly *pointers = poly_filter (p, is_fixed_pointer, true);
  if (pointers->n)
    {
      int sign = pointers->term[0].factor < 0 ? -1 : 1;
      struct expr *distance = poly_to_expr (poly_scale (pointers, sign));
      if (pointers->n == 1 || varies (distance))
        return NULL;
      p = poly_add (poly_sub (p, pointers),
                    poly_scale (poly_atom (distance), sign));
    }

  isl_pw_aff *sum = isl_pw_aff_from_aff (aff_of_int (site_space (site), 0));
  for (int i = 0; p && i < p->n; i++)
    {
      isl_pw_aff *f = term_function (site, &p->term[i]);
      if (!f)
        return isl_pw_aff_free (sum);
      sum = isl_pw_aff_add (sum, f);
      if (isl_pw_aff_n_piece (sum) > 1)
        sum = isl_pw_aff_coalesce (
            isl_pw_aff_intersect_domain (sum, isl_set_copy (site->domain)));
      if (isl_pw_aff_n_piece (sum) > MAX_PIECES)
        return isl_pw_aff_free (sum);
    }
  return p ? sum : isl_pw_aff_free (sum);
}

static struct expr *
read_as_signed (struct expr *e)
{
  return expr_convert (scalar_type (KIND_WRAPPING, e->type.bits), e);
}

/* Return where A OP B holds for the true values of A and B.  */
static __isl_give isl_set *
exact_comparison (const struct site *site, enum op op, struct expr *a,
                  struct expr *b)
{
  isl_pw_aff *gap = affine_function (
      site, poly_sub (exact_poly (site, b), exact_poly (site, a)));
  if (!gap)
    return NULL;
  isl_set *holds = op == OP_LT   ? isl_pw_aff_pos_set (gap)
                   : op == OP_LE ? isl_pw_aff_nonneg_set (gap)
                   : op == OP_EQ ? isl_pw_aff_zero_set (gap)
                                 : isl_pw_aff_non_zero_set (gap);
  return isl_set_intersect (holds, isl_set_copy (site->domain));
}

static __isl_give isl_set *
comparison (const struct site *site, struct expr *e)
{
  struct expr *a = e->arg[0], *b = e->arg[1];
  struct expr *zero = expr_index (e->ir, 0);
  if (a->type.kind == KIND_POINTER)
    return exact_comparison (site, e->op, zero,
                             expr_sub (expr_to_index (b), expr_to_index (a)));
  if (a->type.kind != KIND_UNSIGNED || a->type.bits < 32)
    return exact_comparison (site, e->op, a, b);
  if (e->op == OP_EQ || e->op == OP_NE)
    return exact_comparison (site, e->op, zero,
                             read_as_signed (expr_sub (b, a)));

  /* An unsigned comparison often tests a range: the side that changes faster
     may be negative, and then counts as greater.  */
  bool left = a->counters >= b->counters;
  struct expr *moving = read_as_signed (left ? a : b), *limit = left ? b : a;
  if (!assume_range (site, ASSUME_NO_WRAP, exact_poly (site, limit), 0,
                     type_max (moving->type)))
    return NULL;
  isl_set *sign = left ? exact_comparison (site, OP_LE, zero, moving)
                       : exact_comparison (site, OP_LT, moving, zero);
  isl_set *order = left ? exact_comparison (site, e->op, moving, limit)
                        : exact_comparison (site, e->op, limit, moving);
  if (sign && order)
    return left ? isl_set_intersect (sign, order)
                : isl_set_union (sign, order);
  isl_set_free (sign);
  return isl_set_free (order);
}

/* Return where E, an AND or an OR, holds.  Its second operand is evaluated
   only where the first does not decide it.  */
static __isl_give isl_set *
connective (const struct site *site, struct expr *e)
{
  isl_set *first
      = own_set (site->scop->job, affine_condition (site, e->arg[0]));
  if (!first)
    return NULL;
  struct site rest = *site;
  rest.domain = e->op == OP_AND
                    ? first
                    : own_set (site->scop->job,
                               isl_set_subtract (isl_set_copy (site->domain),
                                                 isl_set_copy (first)));
  isl_set *second = affine_condition (&rest, e->arg[1]);
  return second && e->op == OP_OR
             ? isl_set_union (isl_set_copy (first), second)
             : second;
}

/* Return where the invariant test E holds, as a parameter of its own.  */
static __isl_give isl_set *
flag_set (const struct site *site, struct expr *e)
{
  struct expr *zero = expr_index (e->ir, 0);
  return e->op == OP_NE || e->op == OP_OR
             ? exact_comparison (site, OP_LE, expr_to_index (expr_not (e)),
                                 zero)
             : exact_comparison (site, OP_LT, zero, expr_to_index (e));
}

static __isl_give isl_set *
condition_set (const struct site *site, struct expr *e)
{
  if (e->op == OP_CONST)
    return e->value ? isl_set_copy (site->domain)
                    : isl_set_empty (site_space (site));
  if (e->op == OP_AND || e->op == OP_OR)
    return connective (site, e);

  bool compares = op_is_comparison (e->op) && is_integer (e->arg[0]->type);
  if (compares && (e->counters || !(e->traits & HAS_POINTER)))
    {
      isl_set *holds = comparison (site, e);
      if (holds || e->counters)
        return holds;
    }
  return e->counters ? NULL : flag_set (site, e);
}

/* Whether a loop among STEPS has a variable of E in its bounds.  */
static bool
bounds_loop (const struct expr *e, const step_vec *steps)
{
  for (int i = 0; i < e->n_args; i++)
    if (bounds_loop (e->arg[i], steps))
      return true;
  FOR_EACH (step, *steps)
    if (e->op == OP_VAR && step->loop
        && (expr_contains (step->loop->first, e)
            || expr_contains (step->loop->again, e)
            || bounds_loop (e, &step->loop->body)))
      return true;
  return false;
}

/* A test of some option may cut the domain into pieces, each of which would be
   scheduled and generated.  It is taken as a flag instead.  */
__isl_give isl_set *
affine_condition (const struct site *site, struct expr *condition)
{
  if (!expr_is_static (condition))
    return NULL;
  int n_assumptions = site->scop->assumptions.n;
  isl_set *holds = condition_set (site, condition);
  if (holds && isl_set_n_basic_set (holds) > 1)
    holds = isl_set_coalesce (holds);
  if (!condition->counters && holds
      && isl_set_n_basic_set (holds) > isl_set_n_basic_set (site->domain)
      && !bounds_loop (condition, &site->scop->region->body))
    {
      isl_set_free (holds);
      site->scop->assumptions.n = n_assumptions;
      return flag_set (site, condition);
    }
  if (holds && isl_set_n_basic_set (holds) <= MAX_PIECES)
    return holds;
  site->scop->assumptions.n = n_assumptions;
  return isl_set_free (holds);
}

/* An answer is kept only if it needs no new assumption, since those are
   withdrawn at times.  */
isl_set *
where_holds (const struct site *site, struct expr *condition)
{
  static const char question[] = "where";
  struct job *job = site->scop->job;
  if (!expr_is_static (condition))
    return NULL;
  void **known = ANSWER (job, question, site->domain, condition);
  if (*known)
    return *known;
  int asked = site->scop->n_asked;
  isl_set *holds = own_set (job, affine_condition (site, condition));
  if (holds && asked == site->scop->n_asked)
    *known = *ANSWER (job, question, holds, condition) = holds;
  return holds;
}

struct expr *
narrow_site (struct site *site, struct expr *condition)
{
  struct expr *rest = expr_bool (condition->ir, true);
  expr_vec conjuncts = { 0 };
  expr_conjuncts (condition, &conjuncts);
  FOR_EACH (conjunct, conjuncts)
    {
      isl_set *holds = where_holds (site, conjunct);
      if (holds)
        site->domain = holds;
      else
        {
          rest = expr_and (rest, conjunct);
          site->is_certain = false;
        }
    }
  return rest;
}
