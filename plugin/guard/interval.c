/* The addresses that a region may touch in each array.  */

#include "guard/interval.h"

#include <stdlib.h>
#include <string.h>

enum
{
  /* The scratch memory that a kernel may take, however little its data.  */
  FREE_SCRATCH_BYTES = 32 << 20
};

/* Whether B touches elements at constant distances from those of A.  If so,
   widen LOW and HIGH to include the distances.  */
static bool
add_neighbour (const struct access *a, const struct access *b, int64_t *low,
               int64_t *high)
{
  int64_t gap[MAX_RANK];
  if (a->row || !b->ref || b->is_opaque || a->domain != b->domain
      || type_bytes (a->ref->type) != type_bytes (b->ref->type))
    return false;
  for (int k = 0; k < a->array->n_strides; k++)
    if (!poly_gap (b->subscript[k], a->subscript[k], &gap[k])
        || llabs (gap[k]) > INT32_MAX)
      return false;
  for (int k = 0; k < a->array->n_strides; k++)
    {
      low[k] = gap[k] < low[k] ? gap[k] : low[k];
      high[k] = gap[k] > high[k] ? gap[k] : high[k];
    }
  return true;
}

/* Return all that is from LOW to HIGH away from an element of SET.  */
static __isl_give isl_set *
dilated (__isl_take isl_set *set, const int64_t *low, const int64_t *high)
{
  isl_set *box = isl_set_universe (isl_set_get_space (set));
  for (int k = 0; k < isl_set_dim (set, isl_dim_set); k++)
    box = isl_set_upper_bound_si (
        isl_set_lower_bound_si (box, isl_dim_set, k, (int)low[k]), isl_dim_set,
        k, (int)high[k]);
  return isl_set_sum (set, box);
}

/* Return a set with the same extents as the subscripts of ARRAY that are
   affine, or null if none is.  Neighbours make one box, which spares isl.  */
static __isl_give isl_set *
elements_of (struct job *job, const struct array *array)
{
  isl_set *all = NULL;
  int n = array->accesses.n;
  bool *is_covered = NEW_ARRAY (job->arena, bool, n);
  for (int i = 0; i < n; i++)
    {
      const struct access *access = array->accesses.at[i];
      int64_t low[MAX_RANK] = { 0 }, high[MAX_RANK] = { 0 };
      if (is_covered[i] || !access->ref || access->is_opaque)
        continue;
      for (int j = i + 1; j < n; j++)
        is_covered[j]
            |= add_neighbour (access, array->accesses.at[j], low, high);

      /* An exact image would need divisions, which blur its bounds.  */
      isl_set *some = isl_map_range (
          isl_map_remove_dims (isl_map_copy (access->relation), isl_dim_in, 0,
                               access->stmt->depth));
      if (memcmp (low, high, sizeof low) != 0)
        some = dilated (some, low, high);
      all = all ? isl_set_union (all, some) : some;
    }
  return isl_set_coalesce (all);
}

/* Set EXTENTS to those of the subscripts of ELEMENTS that have strides in
   ARRAY.  Return whether there are any elements.  */
static struct expr *
emit_extents (struct job *job, stmt_vec *block, const struct array *array,
              __isl_keep isl_set *elements, struct extent *extents)
{
  struct expr *exists = expr_bool (job->ir, true);
  for (int k = 0; k < array->n_strides; k++)
    {
      int dim = array->rank - array->n_strides + k;
      extents[k] = emit_extent (
          block, extent_of (job, isl_set_copy (elements), dim, NULL));
      exists = expr_and (exists, extents[k].exists);
    }
  return exists;
}

/* Have C fail unless each stride of ARRAY steps over all that the smaller
   ones reach within EXTENTS.  */
static void
check_strides (struct checked *c, const struct array *array,
               const struct extent *extents)
{
  int n = array->n_strides;
  struct expr *size[MAX_RANK], *reach[MAX_RANK],
      *zero = expr_index (c->failed->ir, 0);
  for (int k = 0; k < n; k++)
    {
      struct expr *stride = checked_poly (c, array->stride[k]);
      size[k] = emit_let (c->block, "size",
                          expr_max (stride, checked (c, OP_MUL, stride,
                                                     expr_plus (zero, -1))));
      reach[k] = checked (c, OP_MUL, size[k],
                          expr_sub (extents[k].last, extents[k].first));
    }
  for (int k = 0; k < n - 1; k++)
    {
      struct expr *within = checked (c, OP_ADD, size[n - 1], reach[n - 1]);
      for (int j = 0; j < n - 1; j++)
        if (j != k)
          within = checked (
              c, OP_ADD, within,
              expr_select (expr_le (size[j], size[k]), reach[j], zero));
      fail_if (c, expr_and (expr_lt (extents[k].first, extents[k].last),
                            expr_lt (size[k], within)));
    }
}

static struct interval
new_interval (stmt_vec *block, const struct array *array)
{
  struct ir *ir = array->accesses.at[0]->ref->ir;
  return (struct interval){
    .first = emit_var (block, "first", expr_index (ir, INT64_MAX)),
    .end = emit_var (block, "end", expr_index (ir, INT64_MIN)),
    .is_written = array->is_written,
    .owner = array
  };
}

/* Widen INTERVAL by the OFFSETS from BASE, where BYTES start.  */
static void
widen (struct checked *c, struct interval interval, struct expr *base,
       struct extent offsets, struct expr *bytes)
{
  struct expr *first
      = checked (c, OP_ADD, expr_to_index (base), offsets.first);
  struct expr *end = checked (c, OP_ADD, expr_to_index (base),
                              checked (c, OP_ADD, offsets.last, bytes));
  emit_assign (c->block, interval.first, expr_min (interval.first, first));
  emit_assign (c->block, interval.end, expr_max (interval.end, end));
}

/* Whether ARRAY is a matrix with a run-time pitch, and so may be a block of a
   larger one.  */
static bool
may_be_block (const struct array *array)
{
  int64_t constant;
  FOR_EACH (access, array->accesses)
    if (access->is_opaque)
      return false;
  return !array->table && array->n_strides == 2
         && !poly_is_constant (array->stride[0], &constant);
}

/* Set the pitch and the width of INTERVAL, given the EXTENTS of ARRAY.  */
static void
measure_rows (struct checked *c, struct interval interval,
              const struct array *array, const struct extent *extents)
{
  struct expr *pitch = checked_poly (c, array->stride[0]);
  struct expr *negated
      = checked (c, OP_MUL, pitch, expr_index (pitch->ir, -1));
  emit_assign (c->block, interval.pitch, expr_max (pitch, negated));
  struct expr *length
      = expr_plus (expr_sub (extents[1].last, extents[1].first), 1);
  emit_assign (c->block, interval.width,
               checked (c, OP_MUL, length, poly_to_expr (array->stride[1])));
}

/* Return the interval of the ELEMENTS of ARRAY, or of one row, at BASE.  */
static struct interval
emit_interval (struct job *job, struct checked *c, const struct array *array,
               struct expr *base, __isl_keep isl_set *elements)
{
  struct interval interval = new_interval (c->block, array);
  struct extent extents[MAX_RANK];
  if (may_be_block (array) && !job->target.device)
    {
      interval.pitch = emit_var (c->block, "pitch", expr_index (job->ir, 0));
      interval.width = emit_var (c->block, "width", expr_index (job->ir, 1));
    }
  struct checked inner
      = { emit_if (c->block,
                   emit_extents (job, c->block, array, elements, extents)),
          c->failed };
  if (array->is_written && array->n_strides > 1)
    check_strides (&inner, array, extents);
  if (interval.pitch)
    measure_rows (&inner, interval, array, extents);

  struct extent offsets = { 0 };
  offsets.first = offsets.last = checked_poly (&inner, array->offset);
  for (int k = 0; k < array->n_strides; k++)
    add_scaled (&inner, &offsets, array->stride[k], extents[k]);
  widen (&inner, interval, base, offsets,
         poly_to_expr (array->stride[array->n_strides - 1]));
  return interval;
}

/* Return the one summand of B that is inspected, or null.  */
static const struct summand *
sole_inspection (const struct bounded *b)
{
  const struct summand *found = NULL;
  int n = 0;
  for (int i = 0; b && i < b->summands.n; i++)
    if (b->summands.at[i].inspected)
      found = &b->summands.at[i], n++;
  return n == 1 ? found : NULL;
}

/* Return the offset of ACCESS without its summand S.  */
static const struct poly *
offset_without (const struct access *access, const struct summand *s)
{
  return poly_sub (access->extent->whole,
                   poly_mul (s->scale, poly_atom (s->inspected)));
}

/* Whether the accesses A and B differ only in the one index that each takes
   from data, as for two corners of a cell.  */
static bool
are_variants (const struct access *a, const struct access *b)
{
  const struct summand *x = sole_inspection (a->extent),
                       *y = sole_inspection (b->extent);
  if (!x || !y || a->extent->domain != b->extent->domain
      || a->extent->known != b->extent->known
      || !same_type (a->ref->type, b->ref->type)
      || x->inspected->counters != y->inspected->counters
      || !poly_equal (x->scale, y->scale))
    return false;
  int64_t gap;
  return poly_is_constant (
             poly_sub (offset_without (a, x), offset_without (b, y)), &gap)
         && gap == 0;
}

/* Return the indices of the later accesses to ARRAY that are variants of
   number I, and set IS_COVERED for those.  */
static expr_vec
take_variants (const struct array *array, int i, bool *is_covered)
{
  expr_vec variants = { 0 };
  for (int j = i + 1; j < array->accesses.n; j++)
    if (!is_covered[j]
        && are_variants (array->accesses.at[i], array->accesses.at[j]))
      {
        is_covered[j] = true;
        expr_vec_add (
            &variants,
            sole_inspection (array->accesses.at[j]->extent)->inspected);
      }
  return variants;
}

/* Return the range of the offsets of ACCESS, which has an extent, and of its
   VARIANTS.  The bounds of a quotient are loose, and may fall inside an
   element until rounded.  */
static struct extent
emit_offsets (struct job *job, struct checked *c, const struct access *access,
              expr_vec variants)
{
  struct extent offsets = emit_range (job, c, access->extent, &variants);
  int64_t multiple
      = poly_content (access->offset) | type_bytes (access->ref->type);
  int64_t unit = multiple & -multiple;
  offsets.first = expr_with_int (
      OP_BIT_AND,
      checked (c, OP_ADD, offsets.first, expr_index (job->ir, unit - 1)),
      -unit);
  offsets.last = expr_with_int (OP_BIT_AND, offsets.last, -unit);
  return offsets;
}

struct interval
emit_array_interval (struct job *job, struct checked *c,
                     const struct array *array)
{
  isl_set *elements = own_set (job, elements_of (job, array));
  struct interval interval
      = elements ? emit_interval (job, c, array, array->base, elements)
                 : new_interval (c->block, array);
  bool *is_covered = NEW_ARRAY (job->arena, bool, array->accesses.n);
  for (int i = 0; i < array->accesses.n; i++)
    if (array->accesses.at[i]->extent && !is_covered[i])
      {
        const struct access *access = array->accesses.at[i];
        struct extent offsets = emit_offsets (
            job, c, access, take_variants (array, i, is_covered));
        widen (
            &(struct checked){ emit_if (c->block, offsets.exists), c->failed },
            interval, array->base, offsets,
            expr_index (job->ir, type_bytes (access->ref->type)));
      }
  return interval;
}

static bool
has_extents (const struct array *array)
{
  FOR_EACH (access, array->accesses)
    if (access->extent)
      return true;
  return false;
}

/* Return the elements of ARRAY without its name, or null.  */
static isl_set *
shape_of (struct job *job, const struct array *array)
{
  void **known = ANSWER (job, "shape", array);
  isl_set *elements = *known ? NULL : elements_of (job, array);
  if (elements)
    *known = own_set (job, isl_set_reset_tuple_id (elements));
  return *known;
}

bool
have_same_shape (struct job *job, const struct array *a, const struct array *b)
{
  if (a->n_strides != b->n_strides || a->is_written != b->is_written
      || !poly_equal (a->offset, b->offset) || has_extents (a)
      || has_extents (b) || may_be_block (a) != may_be_block (b))
    return false;
  for (int k = 0; k < a->n_strides; k++)
    if (!poly_equal (a->stride[k], b->stride[k]))
      return false;
  return shape_of (job, a) && shape_of (job, b)
         && isl_set_plain_is_equal (shape_of (job, a), shape_of (job, b))
                == isl_bool_true;
}

struct interval
emit_like_interval (struct checked *c, const struct array *array,
                    const struct array *like, struct interval model)
{
  struct interval interval = new_interval (c->block, array);
  struct checked inner
      = { emit_if (c->block, expr_lt (model.first, model.end)), c->failed };
  struct expr *shift = wrapping (OP_SUB, expr_to_index (array->base),
                                 expr_to_index (like->base));
  emit_assign (inner.block, interval.first,
               checked (&inner, OP_ADD, model.first, shift));
  emit_assign (inner.block, interval.end,
               checked (&inner, OP_ADD, model.end, shift));
  interval.pitch = model.pitch;
  interval.width = model.width;
  return interval;
}

struct interval
interval_of (const struct guard *guard, struct checked *c,
             const struct array *array)
{
  for (int i = 0; i < guard->intervals.n; i++)
    if (guard->intervals.at[i].owner == array)
      return guard->intervals.at[i];
  return emit_array_interval (guard->job, c, array);
}

/* Return the pointer that is the element of TABLE with SUBSCRIPTS.  */
static struct expr *
row_pointer (const struct array *table, struct expr *const *subscripts)
{
  struct expr *address = element_address (table, subscripts);
  return expr_load (address->type, address, 0);
}

struct expr *
element_address (const struct array *array, struct expr *const *subscripts)
{
  struct expr *offset = poly_to_expr (array->offset);
  for (int k = 0; k < array->n_strides; k++)
    offset = expr_add (
        offset, expr_mul (subscripts[array->rank - array->n_strides + k],
                          poly_to_expr (array->stride[k])));
  return expr_add (array->table ? row_pointer (array->table, subscripts)
                                : array->base,
                   offset);
}

struct interval
emit_row (struct job *job, struct checked *c, const struct array *array,
          struct expr *const *subscripts)
{
  isl_set *row = elements_of (job, array);

  /* A row that may move must be long enough for any place.  */
  if (array->table->is_written)
    row = eliminate_dims (row, (1u << array->table->rank) - 1);
  for (int d = 0; d < array->table->rank; d++)
    row = fix_to_param (job, row, d,
                        emit_var (c->block, "row", subscripts[d]));
  struct expr *base
      = emit_var (c->block, "base", row_pointer (array->table, subscripts));
  return emit_interval (job, c, array, base, own_set (job, row));
}

static bool
is_base_of_array (const struct scop *scop, struct expr *base)
{
  FOR_EACH (array, scop->arrays)
    if (array->kind == ARRAY_MEMORY
        && address_base (array->base->op == OP_BARRIER ? array->base->arg[0]
                                                       : array->base)
               == base)
      return true;
  return false;
}

/* The members of one structure share one,
   unless an array may lie between them.  */
void
add_preloads (const struct scop *scop, stmt_vec *block,
              interval_vec *intervals)
{
  FOR_EACH (a, scop->assumptions)
    if (a->var)
      {
        struct expr *address = a->load->arg[0], *base = address_base (address);
        struct expr *first = expr_to_index (address);
        struct expr *end
            = wrapping (OP_ADD, first,
                        expr_index (scop->job->ir, type_bytes (a->var->type)));
        bool shares = address_offset (address)->op == OP_CONST
                      && !is_base_of_array (scop, base);
        const void *owner = shares ? base : address;
        struct interval *at = intervals->at;
        while (at && at < intervals->at + intervals->n && at->owner != owner)
          at++;
        if (at && at < intervals->at + intervals->n)
          {
            emit_assign (block, at->first, expr_min (at->first, first));
            emit_assign (block, at->end, expr_max (at->end, end));
          }
        else
          VEC_PUSH (
              scop->job->arena, *intervals,
              (struct interval){ .first = emit_var (block, "first", first),
                                 .end = emit_var (block, "end", end),
                                 .owner = owner,
                                 .is_preloaded = true });
      }
}

/* Return the bytes in the box around the ELEMENTS of ARRAY.  Those that are
   only read may coincide, so they count for no more than one row spans.  */
static struct expr *
data_bytes (struct job *job, struct checked *c, const struct array *array,
            __isl_keep isl_set *elements)
{
  struct expr *box = poly_to_expr (array->stride[array->n_strides - 1]);
  struct extent span = { NULL, expr_index (job->ir, 0), box };
  for (int d = 0; d < array->rank; d++)
    {
      int k = d - (array->rank - array->n_strides);
      struct expr *count = emit_let (
          c->block, "count",
          extent_count (extent_of (job, isl_set_copy (elements), d, NULL)));
      box = checked (c, OP_MUL, box, count);
      if (k >= 0 && !array->is_written)
        add_scaled (c, &span, array->stride[k],
                    (struct extent){
                        NULL, expr_index (job->ir, 0),
                        expr_with_int (OP_MAX, expr_plus (count, -1), 0) });
    }
  return array->is_written
             ? box
             : expr_min (box, wrapping (OP_SUB, span.last, span.first));
}

void
limit_scratch (const struct scop *scop, struct checked *c, struct expr *bytes)
{
  struct job *job = scop->job;
  struct expr *limit = expr_index (job->ir, FREE_SCRATCH_BYTES);
  if (expr_is (expr_lt (limit, bytes), false))
    return;
  struct checked inner
      = { emit_if (c->block, expr_lt (limit, bytes)), c->failed };
  FOR_EACH (array, scop->arrays)
    {
      isl_set *elements = array_is_in_memory (array)
                              ? own_set (job, elements_of (job, array))
                              : NULL;
      if (elements)
        limit = checked (&inner, OP_ADD, limit,
                         data_bytes (job, &inner, array, elements));
    }
  fail_if (&inner, expr_lt (limit, bytes));
}
