/* The tests for overlap.

   Each array has an interval of addresses, and each row of an array of rows
   has its own.  A few intervals are compared in pairs.  Rows are listed on
   the heap, sorted, and swept once.  */

#include "codegen/ast.h"
#include "codegen/guard.h"
#include "ir/text.h"
#include "model/scans.h"

/* The addresses from FIRST to before END.  If there are none, FIRST is past
   END.  */
struct interval
{
  struct expr *first, *end;
  bool is_written;
  const void *owner; /* The array, or the base of the preloads.  */
};

typedef VEC (struct interval) interval_vec;

enum
{
  ENTRY_BYTES = 24,
  ERRNO_BYTES = 4
};

/* Sort the entries of LIST, each a start, an end and whether it is written,
   by Shell's method.  Then find whether a written one meets another.  */
static const char sweep_text[]
    = "kernel (list:p%d, bytes:i64) -> (overlaps:b8) {"
      "  gap:i64 = 24"
      "  while ((gap * 9) < bytes) { gap = ((gap * 3) + 24) }"
      "  while (24 <= gap) {"
      "    for next:i64 = gap to (bytes - 24) step 24 {"
      "      start:i64 = load:i64((list + next))"
      "      end:i64 = load:i64((list + (next + 8)))"
      "      written:i64 = load:i64((list + (next + 16)))"
      "      at:i64 = next"
      "      while ((gap <= at) && (start < load:i64((list + (at - gap))))) {"
      "        for field:i64 = 0 to 16 step 8 unroll 3 {"
      "          load:i64((list + (at + field)))"
      "            = load:i64((list + ((at - gap) + field)))"
      "        }"
      "        at = (at - gap)"
      "      }"
      "      load:i64((list + at)) = start"
      "      load:i64((list + (at + 8))) = end"
      "      load:i64((list + (at + 16))) = written"
      "    }"
      "    gap = ((gap - 24) / 3)"
      "  }"
      "  overlaps = false"
      "  reach:i64 = -9223372036854775807"
      "  reach_written:i64 = reach"
      "  for entry:i64 = 0 to (bytes - 24) step 24 {"
      "    start = load:i64((list + entry))"
      "    end = load:i64((list + (entry + 8)))"
      "    written = load:i64((list + (entry + 16)))"
      "    overlaps = (overlaps"
      "                || (start < select((written != 0), reach, "
      "reach_written)))"
      "    reach = max(reach, end)"
      "    if (written != 0) { reach_written = max(reach_written, end) }"
      "  }"
      "}";

/* Return the subscripts of ARRAY that are affine, or null if none is.  */
static __isl_give isl_set *
elements_of (const struct array *array)
{
  isl_set *all = NULL;
  FOR_EACH (access, array->accesses)
    if (access->ref && !access->is_opaque)
      {
        isl_set *some = isl_map_range (isl_map_copy (access->relation));
        all = all ? isl_set_union (all, some) : some;
      }
  return isl_set_coalesce (all);
}

/* Set EXTENTS to those of the subscripts of ELEMENTS that have strides in
   ARRAY.  Return whether there are any elements.  */
static struct expr *
emit_extents (struct generator *g, stmt_vec *block, const struct array *array,
              __isl_keep isl_set *elements, struct extent *extents)
{
  struct expr *exists = expr_bool (g->ir, true);
  for (int k = 0; k < array->n_strides; k++)
    {
      int dim = array->rank - array->n_strides + k;
      extents[k] = emit_extent (
          block, extent_of (g->job, isl_set_copy (elements), dim, NULL));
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
  return (
      struct interval){ emit_var (block, "first", expr_index (ir, INT64_MAX)),
                        emit_var (block, "end", expr_index (ir, INT64_MIN)),
                        array->is_written, array };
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

/* Return the interval of the ELEMENTS of ARRAY, or of one row, at BASE.  */
static struct interval
emit_interval (struct generator *g, struct checked *c,
               const struct array *array, struct expr *base,
               __isl_keep isl_set *elements)
{
  struct interval interval = new_interval (c->block, array);
  struct extent extents[MAX_RANK];
  struct checked inner
      = { emit_if (c->block,
                   emit_extents (g, c->block, array, elements, extents)),
          c->failed };
  if (array->is_written && array->n_strides > 1)
    check_strides (&inner, array, extents);

  struct extent offsets = { 0 };
  offsets.first = offsets.last = checked_poly (&inner, array->offset);
  for (int k = 0; k < array->n_strides; k++)
    add_scaled (&inner, &offsets, array->stride[k], extents[k]);
  widen (&inner, interval, base, offsets,
         poly_to_expr (array->stride[array->n_strides - 1]));
  return interval;
}

/* Return the range of the offsets of ACCESS, which has an extent.  The bounds
   of a quotient are loose, and may fall inside an element until rounded.  */
static struct extent
emit_offsets (struct generator *g, struct checked *c,
              const struct access *access)
{
  struct extent offsets = emit_range (g, c, access->extent);
  int64_t multiple
      = poly_content (access->offset) | type_bytes (access->ref->type);
  int64_t unit = multiple & -multiple;
  offsets.first = expr_with_int (
      OP_BIT_AND,
      checked (c, OP_ADD, offsets.first, expr_index (g->ir, unit - 1)), -unit);
  offsets.last = expr_with_int (OP_BIT_AND, offsets.last, -unit);
  return offsets;
}

/* Return the interval of ARRAY, which has no table.  */
static struct interval
emit_array_interval (struct generator *g, struct checked *c,
                     const struct array *array)
{
  isl_set *elements = own_set (g->job, elements_of (array));
  struct interval interval
      = elements ? emit_interval (g, c, array, array->base, elements)
                 : new_interval (c->block, array);
  FOR_EACH (access, array->accesses)
    if (access->extent)
      {
        struct extent offsets = emit_offsets (g, c, access);
        widen (
            &(struct checked){ emit_if (c->block, offsets.exists), c->failed },
            interval, array->base, offsets,
            expr_index (g->ir, type_bytes (access->ref->type)));
      }
  return interval;
}

struct span
emit_span (struct generator *g, struct checked *c, const struct array *array)
{
  if (g->spans[array->id].first)
    return g->spans[array->id];
  struct interval interval = emit_array_interval (g, c, array);
  return (struct span){ interval.first, interval.end };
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

/* Add the preloads to INTERVALS.  The members of one structure share one,
   unless an array may lie between them.  */
static void
add_preloads (struct generator *g, stmt_vec *block, interval_vec *intervals)
{
  FOR_EACH (a, g->scop->assumptions)
    if (a->var)
      {
        struct expr *address = a->load->arg[0], *base = address_base (address);
        struct expr *first = expr_to_index (address);
        struct expr *end = wrapping (
            OP_ADD, first, expr_index (g->ir, type_bytes (a->var->type)));
        bool shares = address_offset (address)->op == OP_CONST
                      && !is_base_of_array (g->scop, base);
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
          VEC_PUSH (g->job->arena, *intervals,
                    (struct interval){ emit_var (block, "first", first),
                                       emit_var (block, "end", end), false,
                                       owner });
      }
}

static struct expr *
meet (struct interval a, struct interval b)
{
  return expr_and (expr_lt (a.first, b.end), expr_lt (b.first, a.end));
}

static void
compare_pairs (struct generator *g, stmt_vec *block,
               const interval_vec *intervals, int n_arrays)
{
  for (int i = 0; i < intervals->n; i++)
    {
      struct interval a = intervals->at[i];
      struct expr *meets = expr_bool (g->ir, false);
      for (int j = 0; j < i; j++)
        {
          struct interval b = intervals->at[j];
          if (a.is_written || b.is_written)
            meets = expr_or (meets, meet (a, b));
        }
      emit_refusal (g, block, meets,
                    i < n_arrays ? ASSUME_NO_OVERLAP : ASSUME_INVARIANT_LOAD);
    }
}

/* The list of intervals on the heap.  */
struct list
{
  struct expr *memory, *bytes;
  struct checked *c;
  const struct array *array; /* The one whose rows are being added.  */
};

static void
append (const struct list *list, stmt_vec *block, struct interval interval)
{
  struct expr *fields[]
      = { interval.first, interval.end,
          expr_index (list->memory->ir, interval.is_written) };
  block = emit_if (block, expr_lt (interval.first, interval.end));
  for (int i = 0; i < LENGTH (fields); i++)
    emit_assign (block,
                 expr_load (INDEX_TYPE,
                            expr_add (list->memory,
                                      expr_plus (list->bytes, 8 * (int64_t)i)),
                            0),
                 fields[i]);
  emit_assign (block, list->bytes, expr_plus (list->bytes, ENTRY_BYTES));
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

/* Return the interval of the row of ARRAY that has SUBSCRIPTS.  */
static struct interval
emit_row (struct generator *g, struct checked *c, const struct array *array,
          struct expr *const *subscripts)
{
  isl_set *row = elements_of (array);
  for (int d = 0; d < array->table->rank; d++)
    row = fix_to_param (g->job, row, d,
                        emit_var (c->block, "row", subscripts[d]));
  struct expr *base
      = emit_var (c->block, "base", row_pointer (array->table, subscripts));
  return emit_interval (g, c, array, base, own_set (g->job, row));
}

static void
append_row (const struct scanner *self, stmt_vec *block, void *user,
            struct expr *const *subscripts)
{
  const struct list *list = self->data;
  (void)user;
  append (list, block,
          emit_row (self->g, &(struct checked){ block, list->c->failed },
                    list->array, subscripts));
}

/* Return the subscripts in its table of the rows of ARRAY.  */
static __isl_give isl_set *
rows_of (const struct array *array)
{
  isl_set *rows = NULL;
  FOR_EACH (access, array->accesses)
    if (access->row)
      {
        isl_set *some = isl_map_range (isl_map_copy (access->row->relation));
        rows = rows ? isl_set_union (rows, some) : some;
      }
  return isl_set_coalesce (rows);
}

static void
sweep_rows (struct generator *g, stmt_vec *block,
            const interval_vec *intervals)
{
  struct job *job = g->job;
  struct checked c = start_checked (g, block);
  struct expr *entries = expr_index (g->ir, intervals->n);
  FOR_EACH (array, g->scop->arrays)
    if (array->table)
      {
        struct expr *count = expr_index (g->ir, 1);
        for (int d = 0; d < array->table->rank; d++)
          count = checked (
              &c, OP_MUL, count,
              extent_count (extent_of (job, rows_of (array), d, NULL)));
        entries = checked (&c, OP_ADD, entries, count);
      }
  struct list list
      = { .memory = emit_heap (
              g, &c,
              checked (&c, OP_MUL, entries, expr_index (g->ir, ENTRY_BYTES))),
          .c = &c };
  list.bytes = emit_var (block, "bytes", expr_index (g->ir, 0));
  for (int i = 0; i < intervals->n; i++)
    append (&list, block, intervals->at[i]);
  FOR_EACH (array, g->scop->arrays)
    if (array->table)
      {
        list.array = array;
        scan_set (
            &(struct scanner){ .emit = append_row, .g = g, .data = &list },
            block, rows_of (array), NULL);
      }

  const char *error;
  const struct kernel *sweep = parse_kernel (
      g->ir, arena_printf (job->arena, sweep_text, g->ir->pointer_type.bits),
      &error);
  emit_replaced (block, &sweep->body, 2, sweep->inputs.at,
                 (struct expr *[]){ list.memory, list.bytes });
  emit_call (block, "free", 1, &list.memory);
  emit_refusal (g, block, expr_or (c.failed, sweep->outputs.at[0]),
                ASSUME_NO_OVERLAP);
}

struct row_test
{
  const struct array *array;
  interval_vec preloads;
};

static void
test_row (const struct scanner *self, stmt_vec *block, void *user,
          struct expr *const *subscripts)
{
  const struct row_test *test = self->data;
  (void)user;
  struct checked c = start_checked (self->g, block);
  struct interval row = emit_row (self->g, &c, test->array, subscripts);
  for (int i = 0; i < test->preloads.n; i++)
    fail_if (&c, meet (row, test->preloads.at[i]));
  emit_refusal (self->g, block, c.failed, ASSUME_INVARIANT_LOAD);
}

/* A table may end after a row that overwrites the number of rows, so stop at
   the first that meets one of the PRELOADS.  */
static void
test_rows (struct generator *g, stmt_vec *block, interval_vec preloads)
{
  FOR_EACH (array, g->scop->arrays)
    if (array->table && array->is_written)
      {
        struct row_test test = { array, preloads };
        scan_set (&(struct scanner){ .emit = test_row, .g = g, .data = &test },
                  block, rows_of (array), NULL);
      }
}

void
emit_early_overlap_tests (struct generator *g, stmt_vec *block)
{
  bool reads_ahead = false;
  FOR_EACH (a, g->scop->assumptions)
    reads_ahead |= bound_scans (a->value);
  FOR_EACH (array, g->scop->arrays)
    reads_ahead |= is_read_ahead (array);
  if (!reads_ahead)
    return;

  interval_vec intervals = { 0 };
  struct checked c = start_checked (g, block);
  FOR_EACH (array, g->scop->arrays)
    if (array->kind == ARRAY_MEMORY && !is_read_ahead (array))
      VEC_PUSH (g->job->arena, intervals, emit_array_interval (g, &c, array));
  emit_refusal (g, block, c.failed, ASSUME_ROW_BOUNDS);
  int n_arrays = intervals.n;
  add_preloads (g, block, &intervals);
  compare_pairs (g, block, &intervals, n_arrays);
  if (rows_may_clobber (g->scop))
    test_rows (g, block,
               (interval_vec){ .at = intervals.at + n_arrays,
                               .n = intervals.n - n_arrays });
}

void
emit_overlap_tests (struct generator *g, stmt_vec *block)
{
  struct expr *error = g->scop->region->errno_address;
  bool has_rows = false, writes = error != NULL;
  FOR_EACH (array, g->scop->arrays)
    {
      has_rows |= array->table != NULL;
      writes |= array_is_in_memory (array) && array->is_written;
    }
  if (!writes)
    return;

  interval_vec intervals = { 0 };
  struct checked c = start_checked (g, block);
  FOR_EACH (array, g->scop->arrays)
    if (array->kind == ARRAY_MEMORY)
      {
        struct interval interval = emit_array_interval (g, &c, array);
        g->spans[array->id] = (struct span){ interval.first, interval.end };
        VEC_PUSH (g->job->arena, intervals, interval);
      }
  emit_refusal (g, block, c.failed, ASSUME_ROW_BOUNDS);

  /* The model takes errno for a place that no load or store reaches.  */
  if (error)
    {
      struct expr *first = emit_var (block, "errno", expr_to_index (error));
      VEC_PUSH (g->job->arena, intervals,
                (struct interval){ first, expr_plus (first, ERRNO_BYTES), true,
                                   error });
    }

  int n_arrays = intervals.n;
  add_preloads (g, block, &intervals);
  if (has_rows)
    sweep_rows (g, block, &intervals);
  else
    compare_pairs (g, block, &intervals, n_arrays);
}
