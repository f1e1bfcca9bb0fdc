/* The tests for overlap.

   Each array has an interval of addresses, and each row of an array of rows
   has its own.  A few intervals are compared in pairs.  More are listed,
   sorted, and swept once.  Two blocks of one matrix may lie side by side, so
   that their intervals meet and their elements do not.  */

#include "guard/overlap.h"

#include "ir/text.h"
#include "model/inspect.h"
#include "scan/ast.h"

enum
{
  ENTRY_BYTES = 24,

  /* The code of the sweep is as long as that of so many comparisons.  */
  MAX_PAIRS = 96,

  /* A test for blocks side by side is as long as so many more.  */
  BLOCK_TEST_PAIRS = 3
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

/* The list of intervals.  */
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

static void
append_row (const struct scanner *self, stmt_vec *block, void *user,
            struct expr *const *subscripts)
{
  const struct list *list = self->data;
  (void)user;
  append (list, block,
          emit_row (self->job, &(struct checked){ block, list->c->failed },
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

/* Return a list that has INTERVALS, in MEMORY.  */
static struct list
start_list (struct checked *c, struct expr *memory,
            const interval_vec *intervals)
{
  struct list list
      = { memory, emit_var (c->block, "bytes", expr_index (memory->ir, 0)), c,
          NULL };
  for (int i = 0; i < intervals->n; i++)
    append (&list, c->block, intervals->at[i]);
  return list;
}

/* Return whether an interval of LIST that is written meets another.  */
static struct expr *
emit_sweep (stmt_vec *block, const struct list *list)
{
  struct ir *ir = list->memory->ir;
  const char *error;
  const struct kernel *sweep = parse_kernel (
      ir, arena_printf (ir->arena, sweep_text, ir->pointer_type.bits), &error);
  emit_replaced (block, &sweep->body, 2, sweep->inputs.at,
                 (struct expr *[]){ list->memory, list->bytes });
  return sweep->outputs.at[0];
}

/* Compare all the rows of GUARD's arrays, and the intervals that it has.  */
static void
sweep_rows (const struct guard *guard, stmt_vec *block)
{
  struct job *job = guard->job;
  struct checked c = start_checked (job->ir, block);
  struct expr *entries = expr_index (job->ir, guard->intervals.n);
  FOR_EACH (array, guard->scop->arrays)
    if (array->table)
      {
        struct expr *count = expr_index (job->ir, 1);
        for (int d = 0; d < array->table->rank; d++)
          count = checked (
              &c, OP_MUL, count,
              extent_count (extent_of (job, rows_of (array), d, NULL)));
        entries = checked (&c, OP_ADD, entries, count);
      }
  struct expr *bytes
      = checked (&c, OP_MUL, entries, expr_index (job->ir, ENTRY_BYTES));
  struct list list
      = start_list (&c, emit_heap (job, &c, bytes), &guard->intervals);
  FOR_EACH (array, guard->scop->arrays)
    if (array->table)
      {
        list.array = array;
        scan_set (
            &(struct scanner){ .emit = append_row, .job = job, .data = &list },
            block, rows_of (array), NULL);
      }
  struct expr *overlaps = emit_sweep (block, &list);
  emit_call (block, "free", 1, &list.memory);
  emit_refusal (job, block, expr_or (c.failed, overlaps), ASSUME_NO_OVERLAP);
}

static struct expr *
meet (struct interval a, struct interval b)
{
  return expr_and (expr_lt (a.first, b.end), expr_lt (b.first, a.end));
}

/* Return whether the blocks A and B, whose intervals meet, have one pitch and
   no column in common.  */
static struct expr *
are_side_by_side (struct interval a, struct interval b)
{
  struct expr *room = expr_sub (a.pitch, b.width);
  struct expr *gap
      = expr_binary (OP_REM, expr_sub (b.first, a.first), a.pitch);
  gap = expr_select (expr_with_int (OP_LT, gap, 0), expr_add (gap, a.pitch),
                     gap);
  return expr_and (expr_and (expr_binary (OP_EQ, a.pitch, b.pitch),
                             expr_le (a.width, room)),
                   expr_and (expr_le (a.width, gap), expr_le (gap, room)));
}

/* Return how many pairs of ALL need a test, from number FIRST on.  Each pair
   of blocks counts for BLOCKS more.  */
static int
count_pairs (const interval_vec *all, int first, int blocks)
{
  int n = 0;
  for (int i = first; i < all->n; i++)
    for (int j = 0; j < i; j++)
      if (all->at[i].is_written || all->at[j].is_written)
        n += all->at[i].pitch && all->at[j].pitch ? 1 + blocks : 1;
  return n;
}

/* Compare each interval of GUARD, from number FIRST on, with those before.  */
static void
compare_intervals (const struct guard *guard, stmt_vec *block, int first)
{
  struct job *job = guard->job;
  const interval_vec *all = &guard->intervals;
  if (count_pairs (all, first, 0) > MAX_PAIRS)
    {
      struct list list = start_list (
          &(struct checked){ block, NULL },
          new_buffer (job->ir, "intervals", all->n * ENTRY_BYTES), all);
      emit_refusal (job, block, emit_sweep (block, &list), ASSUME_NO_OVERLAP);
      return;
    }
  bool tests_blocks
      = count_pairs (all, first, BLOCK_TEST_PAIRS) <= MAX_PAIRS / 2;
  for (int i = first; i < all->n; i++)
    {
      struct interval a = all->at[i];
      struct expr *meets = expr_bool (job->ir, false);
      for (int j = 0; j < i; j++)
        {
          struct interval b = all->at[j];
          if (!a.is_written && !b.is_written)
            continue;
          struct expr *test = meet (a, b);
          if (tests_blocks && a.pitch && b.pitch)
            test = expr_and (test, expr_not (are_side_by_side (a, b)));
          meets = expr_or (meets, test);
        }
      emit_refusal (job, block, meets,
                    a.is_preloaded ? ASSUME_INVARIANT_LOAD
                                   : ASSUME_NO_OVERLAP);
    }
}

static bool
writes_memory (const struct scop *scop)
{
  FOR_EACH (array, scop->arrays)
    if (array_is_in_memory (array) && array->is_written)
      return true;
  return scop->region->errno_address != NULL;
}

/* Give GUARD the intervals of the arrays without a table whose extents are
   READ_AHEAD, or of the others.  */
static void
add_arrays (struct guard *guard, stmt_vec *block, bool read_ahead)
{
  struct job *job = guard->job;
  struct checked c = start_checked (job->ir, block);
  int first = guard->intervals.n;
  FOR_EACH (array, guard->scop->arrays)
    if (array->kind == ARRAY_MEMORY && is_read_ahead (array) == read_ahead)
      {
        const struct interval *all = guard->intervals.at;
        int k = first;
        while (k < guard->intervals.n
               && !have_same_shape (job, array, all[k].owner))
          k++;
        struct interval interval
            = k < guard->intervals.n
                  ? emit_like_interval (&c, array, all[k].owner, all[k])
                  : emit_array_interval (job, &c, array);
        VEC_PUSH (job->arena, guard->intervals, interval);
      }
  emit_refusal (job, block, c.failed, ASSUME_ROW_BOUNDS);
}

void
emit_direct_overlap_tests (struct guard *guard, stmt_vec *block)
{
  if (!writes_memory (guard->scop))
    return;
  add_arrays (guard, block, false);

  /* The model takes errno for a place that no load or store reaches.  */
  struct expr *error = guard->scop->region->errno_address;
  if (error)
    {
      struct expr *first = emit_var (block, "errno", expr_to_index (error));
      VEC_PUSH (guard->job->arena, guard->intervals,
                (struct interval){ .first = first,
                                   .end = expr_plus (first, ERRNO_BYTES),
                                   .is_written = true,
                                   .owner = error });
    }
  add_preloads (guard->scop, block, &guard->intervals);
  compare_intervals (guard, block, 0);
}

void
emit_other_overlap_tests (struct guard *guard, stmt_vec *block)
{
  bool has_rows = false, reads_ahead = false;
  FOR_EACH (array, guard->scop->arrays)
    {
      has_rows |= array->table != NULL;
      reads_ahead |= is_read_ahead (array);
    }
  if (!reads_ahead || !writes_memory (guard->scop))
    return;
  int known = guard->intervals.n;
  add_arrays (guard, block, true);
  if (has_rows)
    sweep_rows (guard, block);
  else
    compare_intervals (guard, block, known);
}

void
emit_row_test (const struct guard *guard, stmt_vec *block,
               const struct array *array, struct expr *const *subscripts)
{
  struct checked c = start_checked (guard->job->ir, block);
  struct interval row = emit_row (guard->job, &c, array, subscripts);
  for (int i = 0; i < guard->intervals.n; i++)
    if (guard->intervals.at[i].is_preloaded)
      fail_if (&c, meet (row, guard->intervals.at[i]));
  FOR_EACH (table, guard->scop->arrays)
    if (has_exposed_pointers (table) && !is_read_ahead (table))
      fail_if (&c, meet (row, interval_of (guard, &c, table)));
  emit_refusal (guard->job, block, c.failed, ASSUME_INVARIANT_LOAD);
}
