/* Recovering subscripts from offsets in bytes.

   Each offset is written as a sum of strides times affine subscripts.  That
   is an identity of polynomials, so any choice of strides is correct as long
   as different subscripts mean different elements, which the guard checks.
   The choices here only aim at the shape that the programmer had in mind.  */

#include "model/access.h"

#include <isl/ilp.h>
#include <stdlib.h>

enum
{
  /* A constant stride starts a dimension if it is this many times the next.
     Smaller ones stay as coefficients, which isl handles exactly.  */
  MIN_ROW_LENGTH = 16,

  /* How far before its row a subscript may plausibly start.  */
  MAX_HALO = 4,
  MAX_STRIDES = 8
};

/* The strides of one array, outermost first.  The last is its unit.  */
struct shape
{
  int n;
  const struct poly *stride[MAX_STRIDES];
};

typedef VEC (const struct poly *) poly_vec;

/* The STRIDE of one counter, in an access that has so many COUNTERS.  */
struct pace
{
  const struct poly *stride;
  int counters;
};

typedef VEC (struct pace) pace_vec;

static int64_t
constant_of (const struct poly *p)
{
  int64_t value;
  return poly_is_constant (p, &value) ? value : 0;
}

static int64_t
floor_div (int64_t a, int64_t b)
{
  return a / b - (a % b < 0);
}

/* Return P with each factor divided by DIVISOR, which divides them all.  */
static const struct poly *
divide_exactly (const struct poly *p, int64_t divisor)
{
  const struct poly *rest;
  return p ? poly_divide (p, poly_constant (p->ir, divisor), &rest) : NULL;
}

/* Return P with each factor divided by DIVISOR, and rounded.  */
static const struct poly *
nearest_quotient (const struct poly *p, int64_t divisor)
{
  const struct poly *quotient = p ? poly_constant (p->ir, 0) : NULL;
  for (int i = 0; quotient && i < p->n; i++)
    {
      struct term term = p->term[i];
      term.factor = floor_div (term.factor + divisor / 2, divisor);
      quotient = poly_add (quotient, poly_term (p->ir, &term));
    }
  return quotient;
}

static bool
has_term (const struct poly *p, const struct poly *term)
{
  return p && poly_sub (p, term) && poly_sub (p, term)->n < p->n;
}

/* Return the invariant terms, but for constants, that all offsets share.  */
static const struct poly *
common_terms (const struct array *array)
{
  const struct poly *first
      = poly_filter (array->accesses.at[0]->offset, varies, false);
  const struct poly *common = poly_constant (first->ir, 0);
  for (int i = 0; i < first->n && first->term[i].degree; i++)
    {
      const struct poly *term = poly_term (first->ir, &first->term[i]);
      bool is_common = true;
      FOR_EACH (access, array->accesses)
        is_common &= has_term (access->offset, term);
      if (is_common)
        common = poly_add (common, term);
    }
  return common;
}

/* Set ATOMS to the atoms of P that vary.  Return false if P multiplies two
   of them, or if one depends on data.  */
static bool
varying_atoms (const struct poly *p, expr_vec *atoms)
{
  for (int i = 0; i < p->n; i++)
    for (int j = 0, seen = 0; j < p->term[i].degree; j++)
      if (varies (p->term[i].atom[j]))
        {
          if (seen++ || !expr_is_static (p->term[i].atom[j]))
            return false;
          expr_vec_add (atoms, p->term[i].atom[j]);
        }
  return true;
}

/* Simpler strides come first, and so explain the others.  */
static int
compare_strides (const void *left, const void *right)
{
  const struct poly *a = *(const struct poly *const *)left;
  const struct poly *b = *(const struct poly *const *)right;
  if (a->term[0].degree != b->term[0].degree)
    return a->term[0].degree - b->term[0].degree;
  if (a->n != b->n)
    return a->n - b->n;
  if (a->term[0].factor != b->term[0].factor)
    return a->term[0].factor < b->term[0].factor ? -1 : 1;
  return poly_to_expr (a)->id - poly_to_expr (b)->id;
}

/* Write the stride P as a sum of constants times the strides of SHAPE, which
   go to TIMES.  Return false if there is no such sum.  */
static bool
explain (const struct shape *shape, const struct poly *p, int64_t *times)
{
  for (int k = 0; k < shape->n; k++)
    {
      int64_t stride = constant_of (shape->stride[k]), value;
      times[k] = 0;
      if (stride && poly_is_constant (p, &value))
        times[k] = floor_div (value + stride / 2, stride);
      else if (!stride)
        {
          const struct poly *rest;
          times[k] = constant_of (poly_divide (p, shape->stride[k], &rest));
        }
      p = poly_sub (p, poly_scale (shape->stride[k], times[k]));
    }
  return p && p->n == 0;
}

static bool
is_explained (const struct shape *shape, const struct poly *p)
{
  int64_t times[MAX_STRIDES];
  if (!explain (shape, p, times))
    return false;
  for (int k = 0; k < shape->n; k++)
    if (llabs (times[k]) >= MIN_ROW_LENGTH)
      return false;
  return true;
}

/* Make SHAPE explain the stride P, which is no simpler than its own.  */
static bool
add_stride (struct shape *shape, const struct poly *p)
{
  if (is_explained (shape, p))
    return true;

  /* Rows taken two and three at a time are still rows.  */
  for (int k = 0; k < shape->n - 1; k++)
    {
      int64_t a = poly_content (p), b = poly_content (shape->stride[k]);
      const struct poly *primitive = divide_exactly (p, a);
      int64_t common = gcd64 (a, b);
      if (a / common < MIN_ROW_LENGTH && b / common < MIN_ROW_LENGTH
          && poly_equal (primitive, divide_exactly (shape->stride[k], b)))
        {
          shape->stride[k] = poly_scale (primitive, common);
          return true;
        }
    }
  if (shape->n == MAX_STRIDES)
    return false;
  for (int k = shape->n++; k > 0; k--)
    shape->stride[k] = shape->stride[k - 1];
  shape->stride[0] = p;
  return true;
}

/* Whether PACE looks like that of a diagonal, as in a[i * (n + 2) + i]: in an
   access with more counters, one of PACES differs from it by a constant.  */
static bool
is_diagonal (const struct pace *pace, const pace_vec *paces)
{
  int64_t gap;
  for (int k = 0; k < paces->n && pace->stride->term[0].degree; k++)
    if (paces->at[k].counters > pace->counters
        && poly_gap (pace->stride, paces->at[k].stride, &gap) && gap != 0)
      return true;
  return false;
}

/* Add the strides of PACES to SHAPE, with those of diagonals last.  */
static bool
add_strides (struct arena *arena, struct shape *shape, const pace_vec *paces)
{
  for (int diagonals = 0; diagonals <= 1; diagonals++)
    {
      poly_vec strides = { 0 };
      for (int k = 0; k < paces->n; k++)
        if (is_diagonal (&paces->at[k], paces) == diagonals)
          VEC_PUSH (arena, strides, paces->at[k].stride);
      if (strides.n)
        qsort (strides.at, strides.n, sizeof (const struct poly *),
               compare_strides);
      FOR_EACH (stride, strides)
        if (!add_stride (shape, stride))
          return false;
    }
  return true;
}

/* Shorten the outer strides of SHAPE of which the invariant OFFSET is a simple
   fraction.  In a[t * 3 * n + n + h * size + i] there are three rows of N to
   each T, since N would not fit in a row of SIZE.  A multiple of the next
   stride is only a shift of the next subscript.  */
static void
add_sections (struct shape *shape, const struct poly *offset)
{
  for (int k = 0; k < shape->n - 2 && !constant_of (shape->stride[k + 1]); k++)
    {
      const struct poly *rest;
      int64_t whole = poly_content (shape->stride[k]);
      const struct poly *primitive = divide_exactly (shape->stride[k], whole);
      int64_t part = constant_of (poly_divide (offset, primitive, &rest));
      int64_t common = gcd64 (whole, part);
      const struct poly *section = poly_scale (primitive, common);
      if (part && whole / common < MIN_ROW_LENGTH
          && poly_divide (section, shape->stride[k + 1], &rest) && rest->n)
        shape->stride[k] = section;
    }
}

static bool
find_shape (struct scop *scop, struct array *array, struct shape *shape)
{
  const struct poly *first = array->accesses.at[0]->offset;
  int64_t unit = 0;
  pace_vec paces = { 0 };
  array->offset = common_terms (array);
  FOR_EACH (access, array->accesses)
    {
      const struct poly *offset = poly_sub (access->offset, array->offset);
      expr_vec atoms = { 0 };
      if (!offset || !varying_atoms (offset, &atoms))
        continue;
      FOR_EACH (atom, atoms)
        {
          const struct poly *p = poly_coefficient (offset, atom);
          p = poly_scale (p, p->term[0].factor < 0 ? -1 : 1);
          VEC_PUSH (scop->job->arena, paces, (struct pace){ p, atoms.n });
        }
      offset = poly_sub (
          offset, poly_constant (first->ir, poly_constant_term (first)));
      unit = gcd64 (gcd64 (unit, type_bytes (access->ref->type)),
                    poly_content (offset));
    }
  if (unit == 0)
    return false;
  array->offset = poly_add (
      array->offset,
      poly_constant (first->ir, poly_constant_term (first) % unit));

  shape->n = 1;
  shape->stride[0] = poly_constant (first->ir, unit);
  if (!add_strides (scop->job->arena, shape, &paces) || !array->offset)
    return false;
  FOR_EACH (access, array->accesses)
    add_sections (shape, poly_filter (poly_sub (access->offset, array->offset),
                                      varies, false));
  return true;
}

/* Return a value of SUBSCRIPT at SITE that should be within its row: near the
   least, or failing that the greatest, or failing that near 0.  */
static int64_t
find_anchor (const struct site *site, const struct poly *subscript)
{
  isl_pw_aff *f = affine_function (site, subscript);
  if (!f)
    return 0;
  isl_set *values
      = isl_set_apply (isl_set_copy (site->domain), isl_map_from_pw_aff (f));
  int64_t value = 0;
  if (take_integer (isl_set_dim_min_val (isl_set_copy (values), 0), &value))
    value += MAX_HALO;
  else if (!take_integer (isl_set_dim_max_val (isl_set_copy (values), 0),
                          &value))
    value = MAX_HALO;
  isl_set_free (values);
  return llabs (value) < INT32_MAX ? value : 0;
}

static int64_t
anchor (const struct site *site, const struct poly *subscript)
{
  if (!subscript || !subscript->n)
    return 0;
  struct job *job = site->scop->job;
  void **known
      = ANSWER (job, "anchor", site->domain, poly_to_expr (subscript));
  if (!*known)
    *known = expr_index (job->ir, find_anchor (site, subscript));
  return ((const struct expr *)*known)->value;
}

static bool
is_always_negative (const struct site *site, const struct poly *subscript)
{
  isl_pw_aff *f = affine_function (site, subscript);
  return f
         && take_set_is_subset (isl_set_copy (site->domain),
                                isl_pw_aff_pos_set (isl_pw_aff_neg (f)));
}

/* Whether the offset P is a sum of sizes, one of which belongs to subscript K
   of SHAPE.  */
static bool
adds_sizes (const struct poly *p, const struct shape *shape, int k)
{
  bool does = false;
  for (int i = 0; p && i < p->n; i++)
    {
      int64_t factor = p->term[i].factor;
      if (factor < 0)
        return false;
      does |= factor >= constant_of (shape->stride[k])
              && factor < constant_of (shape->stride[k - 1]);
    }
  return does;
}

/* Share the invariant offset REST among SUBSCRIPTS, which hold the parts
   that vary.  */
static void
share_invariant (const struct site *site, const struct shape *shape,
                 const struct poly *rest, const struct poly **subscripts)
{
  int last = shape->n - 1;
  bool took_rows[MAX_STRIDES] = { false };
  for (int k = 0; k < last && rest; k++)
    {
      const struct poly *stride = shape->stride[k];
      const struct poly *rows;
      int64_t bytes = constant_of (stride), start = poly_constant_term (rest);
      if (!bytes)
        rows = poly_divide (rest, stride, &rest);
      else
        {
          rows = nearest_quotient (
              poly_sub (rest, poly_constant (rest->ir, start)), bytes);
          const struct poly *sizes
              = poly_sub (poly_sub (rest, poly_constant (rest->ir, start)),
                          poly_mul (rows, stride));
          const struct poly *columns
              = divide_exactly (sizes, constant_of (shape->stride[last]));

          /* "a[i][n - 3]" and "a[i - 1][n + 97]" look alike.  The constant is
             taken to go back by no more than a quarter of a row.  */
          for (int inner = k + 1; start && inner <= last; inner++)
            if (adds_sizes (sizes, shape, inner))
              start += constant_of (shape->stride[inner - 1]) / 4;
            else
              start += anchor (site, inner == last && k == last - 1
                                         ? poly_add (subscripts[last], columns)
                                         : subscripts[inner])
                       * (constant_of (shape->stride[inner]) % INT32_MAX);
          rows = poly_add (rows,
                           poly_constant (rest->ir, floor_div (start, bytes)));
          rest = poly_sub (rest, poly_mul (rows, stride));
        }
      took_rows[k] = !bytes && rows && rows->n && rows->term[0].factor > 0;
      subscripts[k] = poly_add (subscripts[k], rows);
    }
  subscripts[last]
      = poly_add (subscripts[last],
                  divide_exactly (rest, constant_of (shape->stride[last])));

  /* a[i * n + (n - 1 - j)] is not in row i + 1.  */
  for (int k = last; k > 0; k--)
    if (took_rows[k - 1] && is_always_negative (site, subscripts[k]))
      {
        const struct poly *length
            = poly_divide (shape->stride[k - 1], shape->stride[k], &rest);
        if (!length || rest->n)
          continue;
        subscripts[k] = poly_add (subscripts[k], length);
        subscripts[k - 1]
            = poly_sub (subscripts[k - 1], poly_constant (length->ir, 1));
      }
}

/* Return the map from SITE to the WIDTH units that start at SUBSCRIPTS.  */
static __isl_give isl_map *
subscript_map (const struct site *site, int n, const struct poly **subscripts,
               int64_t width)
{
  isl_map *map = isl_map_from_domain (isl_set_copy (site->domain));
  for (int k = 0; k < n; k++)
    {
      isl_pw_aff *f = affine_function (site, subscripts[k]);
      if (!f)
        return isl_map_free (map);
      isl_map *values = isl_map_from_pw_aff (f);
      if (k == n - 1 && width > 1)
        {
          isl_set *span = isl_set_nat_universe (
              isl_space_set_alloc (site->scop->job->ctx, 0, 1));
          span = isl_set_upper_bound_si (span, isl_dim_set, 0, (int)width - 1);
          isl_set *all = isl_set_universe (isl_set_get_space (site->domain));
          values = isl_map_sum (
              values,
              isl_map_align_params (isl_map_from_domain_and_range (all, span),
                                    isl_map_get_space (values)));
        }
      map = isl_map_flat_range_product (map, values);
    }
  return map;
}

/* Return the access whose site guides the subscripts of ACCESS.  A statement
   may have one reference in several arms of its choices.  Those must agree,
   since its code knows them only by that reference.  */
static const struct access *
guiding_access (const struct access *access)
{
  const struct access *chosen = NULL;
  FOR_EACH (other, access->array->accesses)
    if (other->stmt == access->stmt && other->ref == access->ref)
      {
        if (chosen && isl_set_is_empty (chosen->domain) != isl_bool_true)
          break;
        chosen = other;
      }
  return chosen ? chosen : access;
}

static __isl_give isl_map *
find_subscripts (struct scop *scop, const struct shape *shape,
                 struct access *access)
{
  const struct poly *offset = poly_sub (access->offset, access->array->offset);
  const struct poly **subscripts = access->subscript;
  expr_vec atoms = { 0 };
  if (!offset || !varying_atoms (offset, &atoms))
    return NULL;
  for (int k = 0; k < shape->n; k++)
    subscripts[k] = poly_constant (offset->ir, 0);
  FOR_EACH (atom, atoms)
    {
      int64_t times[MAX_STRIDES];
      if (!explain (shape, poly_coefficient (offset, atom), times))
        return NULL;
      for (int k = 0; k < shape->n; k++)
        subscripts[k] = poly_add (subscripts[k],
                                  poly_scale (poly_atom (atom), times[k]));
    }
  struct site site = access_site (scop, access),
              guide = access_site (scop, guiding_access (access));
  share_invariant (&guide, shape, poly_filter (offset, varies, false),
                   subscripts);

  /* Nothing above needs to be trusted.  */
  for (int k = 0; k < shape->n; k++)
    offset = poly_sub (offset, poly_mul (subscripts[k], shape->stride[k]));
  int64_t unit = constant_of (shape->stride[shape->n - 1]);
  if (!offset || offset->n || unit == 0)
    return NULL;
  int64_t width = type_bytes (access->ref->type) / unit;
  void **known = ANSWER (scop->job, "subscripts", site.domain,
                         expr_index (offset->ir, width));
  for (int k = 0; k < shape->n; k++)
    known = ANSWER (scop->job, "and", known, poly_to_expr (subscripts[k]));
  if (!*known)
    *known = own_map (scop->job,
                      subscript_map (&site, shape->n, subscripts, width));
  return isl_map_copy (*known);
}

/* Return the values of the last of SUBSCRIPTS, with all smaller ones.  */
static __isl_give isl_set *
up_to_last (__isl_keep isl_map *subscripts, int n, int margin)
{
  isl_set *last = isl_set_project_out (
      isl_map_range (isl_map_copy (subscripts)), isl_dim_set, 0, n - 1);
  isl_space *space = isl_set_get_space (last);
  isl_pw_aff *x = isl_pw_aff_from_aff (aff_of_dim (isl_space_copy (space), 0));
  isl_pw_aff *y = isl_pw_aff_from_aff (
      isl_aff_add_constant_si (aff_of_dim (space, 0), -margin));
  return isl_set_apply (last, isl_pw_aff_ge_map (x, y));
}

/* Whether ACCESS moves along the first row alone.  */
static bool
has_no_row (const struct array *array, const struct access *access)
{
  const struct poly *offset = poly_filter (access->offset, varies, true);
  int64_t unit = constant_of (array->stride[array->n_strides - 1]);
  for (int i = 0; i < offset->n; i++)
    if (offset->term[i].degree > 1
        || llabs (offset->term[i].factor) >= MIN_ROW_LENGTH * unit)
      return false;
  return offset->n > 0;
}

/* Forget the SUBSCRIPTS of those accesses that stay in one row, but go further
   along it than any other: they take the array as flat, as memset does.  */
static void
drop_flat_sweeps (struct job *job, const struct array *array,
                  isl_map **subscripts)
{
  int n = array->accesses.n;
  isl_set *rows = NULL;
  bool has_candidates = false;
  for (int i = 0; i < n; i++)
    has_candidates
        |= subscripts[i] && has_no_row (array, array->accesses.at[i]);
  for (int i = 0; i < n && has_candidates; i++)
    if (subscripts[i] && !has_no_row (array, array->accesses.at[i]))
      {
        isl_set *row = up_to_last (subscripts[i], array->n_strides, MAX_HALO);
        rows = own_set (job, rows ? isl_set_coalesce (
                                 isl_set_union (isl_set_copy (rows), row))
                                  : row);
      }
  for (int i = 0; i < n && rows; i++)
    if (subscripts[i] && has_no_row (array, array->accesses.at[i]))
      {
        isl_set *own = isl_set_intersect_params (
            up_to_last (subscripts[i], array->n_strides, 0),
            isl_set_params (isl_set_copy (rows)));
        if (!take_set_is_subset (own, isl_set_copy (rows)))
          subscripts[i] = NULL;
      }
}

void
delinearise (struct scop *scop, struct array *array, isl_map **subscripts)
{
  struct shape shape;
  if (!find_shape (scop, array, &shape))
    return;
  array->n_strides = shape.n;
  for (int k = 0; k < shape.n; k++)
    array->stride[k] = shape.stride[k];
  for (int i = 0; i < array->accesses.n; i++)
    subscripts[i] = own_map (
        scop->job, find_subscripts (scop, &shape, array->accesses.at[i]));
  if (shape.n > 1 && array->is_written && !array->table)
    drop_flat_sweeps (scop->job, array, subscripts);
}
