/* How long it takes to feed some loops from beyond the first cache.

   If all that one iteration of a loop touches fits a cache, then the loop
   fetches each line from beyond it once.  Otherwise each iteration starts
   afresh.  Data that fits as a whole is taken to be there already.  */

#include "schedule/estimate/estimate.h"

#include "schedule/channels.h"

#include <stdlib.h>

enum
{
  /* Addresses this far apart compete for one set of a cache.  */
  WAY_BYTES = 4096,

  /* A loop across so few rows advances in each as in a stream.  */
  PREFETCHED_ROWS = 16
};

/* A line that is written goes back too.  One that is reached by a long stride
   is not prefetched, and may miss the TLB.  */
#define WRITTEN 1.6
#define STRIDED 3.0

/* Many short rows at once are prefetched less well than one after another.  */
#define INTERLEAVED 1.2

/* A store stalls if its line is evicted again and again.  */
#define EVICTED 2.5

/* A product takes short pieces of many rows, and does nothing else meanwhile.
 */
#define PACKED 2.5

/* A core keeps few lines of one stream on their way from memory.  It takes
   this much longer over a lone stream than over many, and the figures below
   are for so many streams.  */
#define LONE_STREAM 0.6
#define USUAL_STREAMS 3

/* What it adds to take a byte from the next level, in cycles.  */
static const double cycles_per_byte[CACHE_LEVELS]
    = { 1 / 40.0, 1 / 24.0, 1 / 9.0 };

struct footprint
{
  struct amount room;   /* Bytes of a cache.  */
  struct amount weight; /* Bytes, each as many times as it is dear.  */
};

/* Return how far subscript number K of ACCESS moves with the counter DIM.  */
static int64_t
subscript_step (const struct access *access, int k, int dim)
{
  const struct poly *subscript = access->subscript[k];
  int64_t step = poly_counters (subscript) >> dim & 1;
  for (int t = 0; t < subscript->n; t++)
    if (subscript->term[t].degree == 1
        && subscript->term[t].atom[0] == access->stmt->loops[dim]->counter)
      step = llabs (subscript->term[t].factor);
  return step;
}

/* Return after how many values SUBSCRIPT repeats itself, or 0.  */
static int64_t
period_of (const struct poly *subscript)
{
  const struct expr *e = NULL;
  for (int t = 0; t < subscript->n; t++)
    for (int k = 0; k < subscript->term[t].degree; k++)
      if (subscript->term[t].atom[k]->counters)
        {
          if (e || subscript->term[t].factor != 1)
            return 0;
          e = subscript->term[t].atom[k];
        }
  if (!e)
    return 0;
  while (e->op == OP_CONVERT || (e->op == OP_ADD && !e->arg[1]->counters))
    e = e->arg[0];
  if ((e->op != OP_REM && e->op != OP_BIT_AND) || e->arg[1]->op != OP_CONST
      || e->arg[1]->value <= 0 || e->arg[1]->value > INT32_MAX)
    return 0;
  return e->arg[1]->value + (e->op == OP_BIT_AND);
}

/* Return how many values subscript K of ACCESS spans, with its SPREAD, while
   the counters take so many VALUES.  Unless it IS_LAST, gaps do not count.  */
static struct amount
subscript_span (const struct access *access, int k, int64_t spread,
                const struct amount *values, bool is_last)
{
  struct amount span = constant ((double)spread + 1);
  FOR_EACH_BIT (d, poly_counters (access->subscript[k]))
    span = plus (span,
                 scaled (minus (values[d], constant (1)),
                         is_last ? (double)subscript_step (access, k, d) : 1));
  int64_t period = period_of (access->subscript[k]);
  return period ? least (span, constant ((double)period)) : span;
}

/* Return how many rows of R ACCESS touches, R's own or that of its table.  */
static struct amount
count_rows (const struct reference *r, const struct access *access, int end,
            const struct amount *values)
{
  int first = access->row ? access->row->array->rank : 0;
  struct amount rows = access->row ? count_rows (r, access->row, first, values)
                                   : constant (1);
  for (int k = first; k < end; k++)
    rows = times (
        rows, subscript_span (access, k - first, r->spread[k], values, false));
  return rows;
}

/* Whether the rows of ACCESS are the channels of pixels, which have no gaps
   between them.  */
static bool
has_pixels (const struct nest *nest, const struct access *access)
{
  unsigned dims
      = poly_counters (access->subscript[access->array->n_strides - 1]);
  return is_single (dims)
         && pixel_dim (nest, access->stmt->id, first_of (dims)) >= 0;
}

/* Return the counters that have only one value in each row of ACCESS, as that
   of a diagonal has.  */
static unsigned
dims_fixed_by_row (const struct access *access)
{
  unsigned dims = 0;
  for (int k = 0; k < access->array->n_strides - 1; k++)
    {
      const struct poly *subscript = access->subscript[k];
      for (int t = 0; t < subscript->n; t++)
        if (is_single (poly_counters (subscript))
            && subscript->term[t].degree == 1
            && subscript->term[t].atom[0]->op == OP_VAR)
          dims |= subscript->term[t].atom[0]->counters;
    }
  return dims;
}

/* Return the footprint of R and its like, while the counters take so many
   VALUES.  */
static struct footprint
footprint_of (const struct nest *nest, const struct reference *r,
              const struct amount *values, const struct problem *problem)
{
  const struct access *access = r->access;
  const struct array *array = access->array;
  int n = array->n_strides;
  int64_t unit = r->bytes, pitch = 0;
  if (access->is_opaque || n == 0)
    {
      struct amount bytes = constant (
          (double)(r->bytes * (r->neighbours ? r->neighbours : 1)));
      FOR_EACH_BIT (d, r->dims)
        bytes = times (bytes, values[d]);
      return (struct footprint){ bytes, bytes };
    }
  poly_is_constant (array->stride[n - 1], &unit);
  struct amount rows = count_rows (r, access, array->rank - 1, values);
  struct amount in_row[MAX_DEPTH];
  unsigned fixed = dims_fixed_by_row (access);
  FOR_EACH_BIT (d, poly_counters (access->subscript[n - 1]))
    in_row[d] = fixed >> d & 1 ? constant (1) : values[d];
  struct amount row = scaled (
      subscript_span (access, n - 1, r->spread[array->rank - 1], in_row, true),
      (double)unit);
  if (has_pixels (nest, access))
    return (struct footprint){ times (rows, row), times (rows, row) };
  row = plus (row, constant ((double)(CACHE_LINE - unit)));
  struct amount apart = constant (0);
  if (n > 1 && poly_is_constant (array->stride[n - 2], &pitch))
    apart = constant ((double)llabs (pitch));
  else if (n > 1 && problem->calculator)
    apart
        = amount_of (problem->calculator,
                     expr_unary (OP_ABS, poly_to_expr (array->stride[n - 2])));
  else if (r->has_increment)
    apart = constant ((double)r->bytes);
  if (apart.var || apart.value)
    row = least (row, apart);
  return (struct footprint){
    times (rows, most (row, least (alignment (apart), constant (WAY_BYTES)))),
    times (rows, row)
  };
}

/* Whether R, in statement I within FORM, follows a row in each of many lanes.
 */
static bool
has_many_streams (const struct form *form, int i, const struct reference *r)
{
  const struct form *vector = vector_form (form);
  return vector && vector != form && vector->dim[i] >= 0
         && r->stride[vector->dim[i]] == FAR_STRIDE;
}

/* Return the WEIGHT of the lines of R in statement I within FORM, each as many
   times as it is dear.  */
static struct amount
weighted (const struct form *form, int i, const struct reference *r,
          struct amount weight, const struct problem *problem)
{
  weight = scaled (weight, r->leads_store ? WRITTEN : 1);
  if (form->product)
    return scaled (weight, PACKED);
  while (form->outer && !(form->dim[i] >= 0 && (r->dims >> form->dim[i] & 1)))
    form = form->outer;
  if (form->outer && !form->inner.n
      && r->stride[form->dim[i]] > 2 * (int64_t)CACHE_LINE
      && !r->irregular_dims && !r->has_increment)
    return if_at_most (problem->trips->of[i][form->dim[i]], PREFETCHED_ROWS,
                       weight, scaled (weight, STRIDED));
  return scaled (weight, has_many_streams (form, i, r) ? INTERLEAVED : 1);
}

/* Return the greater of A, which may be nothing yet, and B.  */
static struct amount
widened (struct amount a, struct amount b)
{
  return a.var || a.value ? most (a, b) : b;
}

static bool
is_same (struct amount a, struct amount b)
{
  return a.var == b.var && a.value == b.value;
}

/* Return the sum of the N footprints at ALL, and clear them.  Many are equal,
   and so take the guard only one multiplication.  */
static struct footprint
add_up (struct footprint *all, int n)
{
  struct footprint total = { constant (0), constant (0) }, none = total;
  for (int i = 0; i < n; i++)
    {
      struct footprint f = all[i];
      int count = 0;
      for (int j = i; j < n; j++)
        if (is_same (f.room, all[j].room) && is_same (f.weight, all[j].weight))
          count++, all[j] = none;
      total.room = plus (total.room, scaled (f.room, count));
      total.weight = plus (total.weight, scaled (f.weight, count));
    }
  return total;
}

/* Return the footprint of all within FORM, given their EXTENTS.  Of the
   statements that share an array, that which touches the most counts.  */
static struct footprint
total_footprint (const struct form *form, const struct extents *extents,
                 const struct problem *problem)
{
  struct footprint total = { constant (0), constant (0) };
  int n_arrays = form->nest->scop->arrays.n;
  struct footprint *of = calloc (2 * (size_t)n_arrays, sizeof *of),
                   *own = of + n_arrays;
  FOR_EACH_BIT (i, of ? form->members : 0)
    {
      const struct summary *summary = summary_of (form->nest, i);
      const struct form *inner = innermost_form (form, i);
      if (nest_statement (form->nest, i)->is_border)
        continue;
      FOR_EACH (r, summary->references)
        own[r->access->array->id] = total;
      FOR_EACH (r, summary->references)
        if (r->leads && needs_memory (inner, i, r))
          {
            int id = r->access->array->id;
            struct footprint f
                = footprint_of (form->nest, r, extents->of[i], problem);
            own[id].room = plus (own[id].room, f.room);
            own[id].weight = plus (own[id].weight,
                                   weighted (inner, i, r, f.weight, problem));
            of[id].room = widened (of[id].room, own[id].room);
            of[id].weight = widened (of[id].weight, own[id].weight);
          }
    }
  if (of)
    total = add_up (of, n_arrays);
  free (of);
  return total;
}

struct amount
data_bytes (const struct form *form, const struct problem *problem)
{
  return total_footprint (form, problem->trips, problem).room;
}

static double
capacity (const struct form *form, int level)
{
  const struct target *target = &form->nest->job->target;
  return level == 0 ? target->l1_bytes
                    : 0.8 * (level == 1 ? target->l2_bytes : target->l3_bytes);
}

/* Whether the innermost LOOP runs for several iterations of an outer one.  */
static bool
crosses_rows (const struct form *loop)
{
  const struct form *outer = loop->product ? NULL : loop->outer;
  while (outer && (outer->tile || outer->is_by_gcc || form_width (outer) == 1))
    outer = outer->outer;
  return outer != NULL;
}

/* Whether the innermost LOOP stores to a row in each of many lanes.  */
static bool
scatters (const struct form *loop)
{
  FOR_EACH_BIT (i, loop->own)
    FOR_EACH (r, summary_of (loop->nest, i)->references)
      if (r->is_written && has_many_streams (loop, i, r))
        return true;
  return false;
}

/* Add to FETCHED what one run of FORM takes from beyond each cache, given the
   EXTENTS of its counters there.  A product keeps its own tiles in the caches,
   and other loops may cross more rows at once than a cache has ways.  */
static void
add_traffic (struct amount *fetched, const struct form *form,
             const struct extents *extents, const struct problem *problem)
{
  if (!form->members)
    return;
  struct extents own, each;
  struct amount count = constant (1), within[CACHE_LEVELS] = { 0 };
  int width = form_width (form),
      hottest = nest_hottest (nest_subset (form->nest, form->members));
  FOR_EACH_BIT (i, form->members)
    for (int d = 0; d < nest_statement (form->nest, i)->depth; d++)
      {
        own.of[i][d] = each.of[i][d]
            = least (extents->of[i][d], trips_in (form, i, d, problem));
        if (d == form->dim[i])
          each.of[i][d] = width == 1 ? constant (1)
                                     : least (own.of[i][d], constant (width));
      }
  struct amount whole = scaled (total_footprint (form, &own, problem).weight,
                                form->nest->share);
  if (form->dim[hottest] >= 0)
    count = ceiling (own.of[hottest][form->dim[hottest]], width);
  FOR_EACH (inner, form->inner)
    add_traffic (within, inner, &each, problem);
  struct footprint one = { constant (0), constant (0) };
  if (form->inner.n || crosses_rows (form))
    one = total_footprint (form, &each, problem);
  if (!form->inner.n)
    within[0] = scaled (one.weight, scatters (form) ? EVICTED : 1);
  for (int level = 0; level < CACHE_LEVELS; level++)
    fetched[level]
        = plus (fetched[level],
                if_at_most (one.room, capacity (form, level), whole,
                            most (whole, times (count, within[level]))));
}

/* Return how many rows of large arrays the innermost LOOP walks at once.  */
static int
count_streams (const struct form *loop)
{
  int streams = 0;
  FOR_EACH_BIT (i, loop->own)
    FOR_EACH (r, summary_of (loop->nest, i)->references)
      if (r->leads && loop->dim[i] >= 0 && (r->dims >> loop->dim[i] & 1)
          && needs_memory (loop, i, r))
        {
          int rows = 0;
          for (const struct form *f = loop->outer; f->outer; f = f->outer)
            if (f->dim[i] >= 0 && !f->tile && (r->dims >> f->dim[i] & 1))
              rows = (rows + !rows) * form_width (f);
          streams += rows;
        }
  return streams;
}

/* Return how dear memory is for the streams of FORM's hottest loop.  */
static double
stream_factor (const struct form *form)
{
  const struct form *loop = innermost_form (
      form, nest_hottest (nest_subset (form->nest, form->members)));
  int streams = loop->product ? 0 : count_streams (loop);
  return streams
             ? (1 + LONE_STREAM / streams) / (1 + LONE_STREAM / USUAL_STREAMS)
             : 1;
}

struct amount
traffic_ticks (const struct form *form, struct amount data,
               const struct problem *problem)
{
  struct amount fetched[CACHE_LEVELS] = { 0 }, ticks = constant (0);
  add_traffic (fetched, form, problem->trips, problem);
  if (form->members)
    fetched[CACHE_LEVELS - 1]
        = scaled (fetched[CACHE_LEVELS - 1], stream_factor (form));
  for (int level = 0; level < CACHE_LEVELS; level++)
    ticks = plus (
        ticks,
        if_at_most (data, capacity (form, level), constant (0),
                    scaled (fetched[level], TICKS * cycles_per_byte[level])));
  return ticks;
}
