/* Arithmetic on polynomials.  */

#include "ir/poly.h"

#include <stdlib.h>
#include <string.h>

/* Order terms by their atoms alone.  The order is kept by multiplication,
   as division requires.  */
static int
compare_terms (const void *left, const void *right)
{
  const struct term *a = left, *b = right;
  if (a->degree != b->degree)
    return b->degree - a->degree;
  for (int i = 0; i < a->degree; i++)
    if (a->atom[i] != b->atom[i])
      return a->atom[i]->id - b->atom[i]->id;
  return 0;
}

static struct poly *
new_poly (struct ir *ir, int room)
{
  struct poly *p = arena_alloc (ir->arena, sizeof *p + room * sizeof *p->term);
  p->ir = ir;
  return p;
}

/* Sort the terms of P, and merge those that are alike.  */
static const struct poly *
normalise (struct poly *p)
{
  qsort (p->term, p->n, sizeof *p->term, compare_terms);
  int n = 0;
  for (int i = 0; i < p->n;)
    {
      struct term sum = p->term[i++];
      for (; i < p->n && compare_terms (&sum, &p->term[i]) == 0; i++)
        if (__builtin_add_overflow (sum.factor, p->term[i].factor,
                                    &sum.factor))
          return NULL;
      if (sum.factor == INT64_MIN)
        return NULL;
      if (sum.factor != 0)
        p->term[n++] = sum;
    }
  p->n = n;
  return n <= MAX_TERMS ? p : NULL;
}

const struct poly *
poly_term (struct ir *ir, const struct term *term)
{
  struct poly *p = new_poly (ir, 1);
  p->term[p->n++] = *term;
  return normalise (p);
}

const struct poly *
poly_constant (struct ir *ir, int64_t value)
{
  return poly_term (ir, &(struct term){ .factor = value });
}

const struct poly *
poly_atom (struct expr *atom)
{
  return poly_term (atom->ir, &(struct term){ 1, 1, { atom } });
}

const struct poly *
poly_add (const struct poly *a, const struct poly *b)
{
  if (!a || !b)
    return NULL;
  struct poly *p = new_poly (a->ir, a->n + b->n);
  memcpy (p->term, a->term, a->n * sizeof *a->term);
  memcpy (p->term + a->n, b->term, b->n * sizeof *b->term);
  p->n = a->n + b->n;
  return normalise (p);
}

const struct poly *
poly_sub (const struct poly *a, const struct poly *b)
{
  return poly_add (a, poly_scale (b, -1));
}

static bool
multiply_terms (const struct term *a, const struct term *b, struct term *out)
{
  out->degree = a->degree + b->degree;
  if (out->degree > MAX_DEGREE
      || __builtin_mul_overflow (a->factor, b->factor, &out->factor))
    return false;
  for (int i = 0, j = 0; i + j < out->degree;)
    {
      struct expr **slot = &out->atom[i + j];
      if (j == b->degree || (i < a->degree && a->atom[i]->id < b->atom[j]->id))
        *slot = a->atom[i++];
      else
        *slot = b->atom[j++];
    }
  return true;
}

const struct poly *
poly_mul (const struct poly *a, const struct poly *b)
{
  if (!a || !b || a->n * b->n > 4 * MAX_TERMS)
    return NULL;
  struct poly *p = new_poly (a->ir, a->n * b->n);
  for (int i = 0; i < a->n; i++)
    for (int j = 0; j < b->n; j++)
      if (!multiply_terms (&a->term[i], &b->term[j], &p->term[p->n++]))
        return NULL;
  return normalise (p);
}

const struct poly *
poly_scale (const struct poly *a, int64_t factor)
{
  return a ? poly_mul (a, poly_constant (a->ir, factor)) : NULL;
}

bool
poly_equal (const struct poly *a, const struct poly *b)
{
  if (!a || !b || a->n != b->n)
    return false;
  for (int i = 0; i < a->n; i++)
    if (a->term[i].factor != b->term[i].factor
        || compare_terms (&a->term[i], &b->term[i]) != 0)
      return false;
  return true;
}

bool
poly_is_constant (const struct poly *a, int64_t *value)
{
  if (!a || (a->n > 0 && a->term[0].degree > 0))
    return false;
  *value = a->n ? a->term[0].factor : 0;
  return true;
}

int64_t
poly_constant_term (const struct poly *a)
{
  return a->n && !a->term[a->n - 1].degree ? a->term[a->n - 1].factor : 0;
}

/* Return how many terms of A have atoms.  */
static int
count_variable_terms (const struct poly *a)
{
  return a->n - (poly_constant_term (a) != 0);
}

bool
poly_gap (const struct poly *a, const struct poly *b, int64_t *gap)
{
  if (!a || !b || count_variable_terms (a) != count_variable_terms (b))
    return false;
  for (int i = count_variable_terms (a) - 1; i >= 0; i--)
    if (a->term[i].factor != b->term[i].factor
        || compare_terms (&a->term[i], &b->term[i]) != 0)
      return false;
  int64_t difference;
  if (__builtin_sub_overflow (poly_constant_term (a), poly_constant_term (b),
                              &difference)
      || difference == INT64_MIN)
    return false;
  *gap = difference;
  return true;
}

int64_t
gcd64 (int64_t a, int64_t b)
{
  return b ? gcd64 (b, a % b) : llabs (a);
}

int64_t
poly_content (const struct poly *a)
{
  int64_t content = 0;
  for (int i = 0; a && i < a->n; i++)
    content = gcd64 (content, a->term[i].factor);
  return content;
}

static bool
divide_terms (const struct term *a, const struct term *b, struct term *out)
{
  if (a->factor % b->factor != 0)
    return false;
  *out = (struct term){ .factor = a->factor / b->factor };
  int j = 0;
  for (int i = 0; i < a->degree; i++)
    if (j < b->degree && a->atom[i] == b->atom[j])
      j++;
    else
      out->atom[out->degree++] = a->atom[i];
  return j == b->degree;
}

const struct poly *
poly_divide (const struct poly *a, const struct poly *b,
             const struct poly **rest)
{
  const struct poly *quotient
      = a && b && b->n ? poly_constant (a->ir, 0) : NULL;
  for (int i = 0; quotient && a && i < a->n;)
    {
      struct term ratio;
      if (!divide_terms (&a->term[i], &b->term[0], &ratio))
        {
          i++;
          continue;
        }
      const struct poly *step = poly_term (a->ir, &ratio);
      quotient = poly_add (quotient, step);
      a = poly_sub (a, poly_mul (step, b));
    }
  *rest = quotient ? a : NULL;
  return a ? quotient : NULL;
}

const struct poly *
poly_filter (const struct poly *a, bool (*test) (const struct expr *),
             bool wanted)
{
  if (!a)
    return NULL;
  struct poly *p = new_poly (a->ir, a->n);
  for (int i = 0; i < a->n; i++)
    {
      bool found = false;
      for (int j = 0; j < a->term[i].degree; j++)
        found |= test (a->term[i].atom[j]);
      if (found == wanted)
        p->term[p->n++] = a->term[i];
    }
  return p;
}

const struct poly *
poly_coefficient (const struct poly *a, const struct expr *atom)
{
  if (!a)
    return NULL;
  const struct term divisor = { 1, 1, { (struct expr *)atom } };
  struct poly *p = new_poly (a->ir, a->n);
  for (int i = 0; i < a->n; i++)
    p->n += divide_terms (&a->term[i], &divisor, &p->term[p->n]);
  return normalise (p);
}

/* Return the youngest atom of A, or null.  Counters of inner loops are
   younger than what they are multiplied by.  */
static struct expr *
youngest_atom (const struct poly *a)
{
  struct expr *youngest = NULL;
  for (int i = 0; i < a->n; i++)
    {
      const struct term *t = &a->term[i];
      if (t->degree
          && (!youngest || t->atom[t->degree - 1]->id > youngest->id))
        youngest = t->atom[t->degree - 1];
    }
  return youngest;
}

/* Return A, which has no constant term, factored by Horner's rule.  */
static struct expr *
factored (const struct poly *a)
{
  struct expr *atom = youngest_atom (a);
  if (!atom)
    return expr_index (a->ir, 0);
  const struct poly *by = poly_coefficient (a, atom);
  struct expr *rest = factored (poly_sub (a, poly_mul (by, poly_atom (atom))));
  struct expr *factor = poly_to_expr (by);
  if (expr_is (factor, -1))
    return expr_sub (rest, expr_to_index (atom));
  return expr_add (rest, expr_mul (expr_to_index (atom), factor));
}

unsigned
poly_counters (const struct poly *a)
{
  unsigned counters = 0;
  for (int i = 0; i < a->n; i++)
    for (int j = 0; j < a->term[i].degree; j++)
      counters |= a->term[i].atom[j]->counters;
  return counters;
}

struct expr *
poly_to_expr (const struct poly *a)
{
  int64_t constant = poly_constant_term (a);
  return expr_plus (factored (poly_sub (a, poly_constant (a->ir, constant))),
                    constant);
}

const struct poly *
poly_of_index (struct expr *e)
{
  if (e->type.kind != KIND_POINTER && !same_type (e->type, INDEX_TYPE))
    return poly_atom (e);
  switch (e->op)
    {
    case OP_CONST:
      return poly_constant (e->ir, e->value);
    case OP_ADD:
      return poly_add (poly_of_index (e->arg[0]), poly_of_index (e->arg[1]));
    case OP_SUB:
      return poly_sub (poly_of_index (e->arg[0]), poly_of_index (e->arg[1]));
    case OP_MUL:
      return poly_mul (poly_of_index (e->arg[0]), poly_of_index (e->arg[1]));
    case OP_NEG:
      return poly_scale (poly_of_index (e->arg[0]), -1);
    default:
      return poly_atom (e);
    }
}

struct expr *
expr_collect (struct expr *e)
{
  const struct poly *p = poly_of_index (e);
  if (e->type.kind != KIND_POINTER)
    return p && same_type (e->type, INDEX_TYPE) ? poly_to_expr (p) : e;
  struct expr *base = address_base (e);
  p = poly_sub (p, poly_of_index (base));
  return p ? expr_add (base, poly_to_expr (p)) : e;
}

struct expr *
expr_divide_exactly (struct expr *e, int64_t divisor)
{
  const struct poly *rest = NULL;
  const struct poly *whole
      = poly_divide (poly_of_index (e), poly_constant (e->ir, divisor), &rest);
  return whole && rest && rest->n == 0
             ? poly_to_expr (whole)
             : expr_with_int (OP_FLOOR_DIV, e, divisor);
}

const struct poly *
loose_poly (struct expr *e)
{
  struct expr *a = e->arg[0], *b = e->arg[1];
  switch (e->op)
    {
    case OP_CONST:
      return poly_constant (e->ir, e->value);
    case OP_CONVERT:
      return is_integer (a->type) ? loose_poly (a) : poly_atom (e);
    case OP_ADD:
      return poly_add (loose_poly (a), loose_poly (b));
    case OP_SUB:
      return poly_sub (loose_poly (a), loose_poly (b));
    case OP_MUL:
      return poly_mul (loose_poly (a), loose_poly (b));
    default:
      return poly_atom (e);
    }
}
