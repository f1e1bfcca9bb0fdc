/* Choosing the tasks of a nest.  */

#include "schedule/threads.h"

#include "schedule/gain.h"
#include "schedule/strategies.h"

enum
{
  /* This many slices are enough for any machine, and need no further cut.  */
  PLENTY_OF_SLICES = 512,

  /* Slices that write to the same rows stay this many bytes apart.  */
  SLICE_BYTES = 128,

  /* The tiles of a wavefront, with two loops and with more.  */
  FLAT_TILE_ROWS = 32,
  FLAT_TILE_COLUMNS = 512,
  DEEP_TILE = 32
};

__isl_give isl_union_pw_aff *
cut_slices (const struct cut *cut)
{
  isl_ctx *ctx = isl_union_pw_aff_get_ctx (cut->position);
  if (!ctx)
    return NULL;
  return isl_union_pw_aff_floor (
      isl_union_pw_aff_scale_down_val (isl_union_pw_aff_copy (cut->position),
                                       isl_val_int_from_si (ctx, cut->grain)));
}

static isl_stat
refuse_threads (__isl_keep isl_schedule_node *node, void *data)
{
  if (isl_schedule_node_get_type (node) == isl_schedule_node_mark
      && mark_of_node (node)->kind == MARK_THREADS)
    *(bool *)data = false;
  return isl_stat_ok;
}

bool
may_use_threads (const struct job *job, __isl_keep isl_schedule_node *leaf)
{
  bool allowed = wants_threads (job->options) && job->target.has_heap && leaf;
  if (allowed)
    isl_schedule_node_foreach_ancestor_top_down (leaf, refuse_threads,
                                                 &allowed);
  return allowed;
}

static bool
may_know_thread (const struct callee *callee)
{
  return callee->may_know_thread;
}

/* Return a threading of NEST that has no cuts yet, or null if NEST is to stay
   on one thread.  */
static struct threading *
start_threading (__isl_keep isl_schedule_node *leaf, const struct nest *nest,
                 const struct product *product)
{
  if (!may_use_threads (nest->job, leaf) || (nest->tried & TRIED_COPIES))
    return NULL;
  struct threading *t = NEW (nest->job->arena, struct threading);
  int hottest = product ? product->stmt->id : nest_hottest (nest);
  t->members = nest->members;
  t->hottest = nest_statement (nest, hottest);
  t->dims = nest->member[hottest]->free_dims;
  FOR_EACH_BIT (i, nest->members)
    {
      if (statement_calls (nest_statement (nest, i), may_know_thread))
        return NULL;
      if (nest_depth (nest, i) == nest_depth (nest, hottest))
        t->cost += instance_cost (nest, i, product && i == hottest);
    }

  int64_t work = t->cost;
  FOR_EACH_BIT (d, t->dims)
    {
      t->trips[d] = max_trips (nest, hottest, d);
      if (__builtin_mul_overflow (work, t->trips[d], &work))
        work = INT64_MAX;
    }
  return work / COST_SCALE >= 2 * POLYOPT_LOOP_GRAIN
                 || nest->job->options->force
             ? t
             : NULL;
}

static void
finish_threading (isl_schedule_node **leaf, const struct nest *nest,
                  struct threading *t)
{
  struct schedule *schedule = nest->schedule;
  insert_mark (leaf, nest->job, MARK_THREADS, "threads")->threading = t;
  VEC_PUSH (nest->job->arena, schedule->threadings, t);
  note_gain (nest, GAIN_THREADS, t->hottest->id);
}

/* Add to T a cut along LOOP, into slices of GRAIN.  */
static void
add_cut (struct threading *t, const struct nest *nest, const struct loop *loop,
         int grain)
{
  int i = t->hottest->id, dim = loop->of[i].dim;
  struct cut *cut = &t->cut[t->n_cuts++];
  cut->position = own_union_pw_aff (nest->job, loop_positions (nest, loop, 1));
  cut->grain = grain;
  FOR_EACH_BIT (d, t->sharing <= POLYOPT_SQUARES ? t->dims & ~(1u << dim) : 0)
    {
      isl_set *plane = eliminate_dims (isl_set_copy (nest->member[i]->domain),
                                       t->dims & ~(1u << d | 1u << dim));
      if (!is_separable (plane, 1u << dim, 1u << d))
        cut->uneven_dims |= 1u << d;
      isl_set_free (plane);
    }
}

/* Return the grain for counter DIM of T's hottest statement, which keeps whole
   its register tiles, its cache lines or its jammed iterations.  */
static int
choose_grain (const struct threading *t, const struct product *product,
              int dim)
{
  for (int s = ROWS; product && s < SIDES; s++)
    if (product->side[s].dim == dim)
      return product->side[s].width;
  int grain = !product && __builtin_popcount (t->dims) == 2 ? MAX_JAM : 1;
  FOR_EACH (access, t->hottest->accesses)
    if (array_is_in_memory (access->array) && access->ref
        && access_stride (access, dim) == STRIDE_UNIT
        && (access->is_write
            || (!product
                && (is_single (t->dims)
                    || (access_dims (access) & t->dims & ~(1u << dim))))))
      grain = SLICE_BYTES
              / type_bytes (last_assignment (t->hottest)->target->type);
  while (grain > 1 && t->trips[dim] < 4 * (int64_t)grain)
    grain /= 2;
  return grain;
}

/* Whether thin tasks along counter DIM of T's hottest statement would pack an
   operand of PRODUCT more often, or shorten the rows of some array.  */
static bool
prefers_thick_tasks (const struct threading *t, const struct product *product,
                     int dim)
{
  for (int s = ROWS; product && s < SIDES; s++)
    if (!(product->side[s].dims >> dim & 1))
      return true;
  FOR_EACH (access, t->hottest->accesses)
    if (array_is_in_memory (access->array) && access->ref
        && access_stride (access, dim) == STRIDE_UNIT
        && (access_dims (access) & t->dims & ~(1u << dim)))
      return true;
  return false;
}

/* The loops of a nest that could be cut, best first.  */
struct candidates
{
  int n;
  struct loop loop[MAX_DEPTH + 1];
};

/* Add to C the loop of NEST along counter DIM of statement I, if all members
   share it.  OUTER, which may be null, is known to be shared.  */
static void
add_candidate (struct candidates *c, const struct nest *nest, int i, int dim,
               const struct loop *outer)
{
  if (outer && outer->of[i].dim == dim)
    c->loop[c->n++] = *outer;
  else if (nest_loop_of_dim (nest, i, dim, &c->loop[c->n]))
    c->n++;
}

/* Cutting a product along a counter that both sides depend on repeats no
   packing, so those come first.  Otherwise the outer loop does.  */
static struct candidates *
find_candidates (const struct threading *t, const struct nest *nest,
                 const struct loop *outer, const struct product *product)
{
  struct candidates *c = NEW (nest->job->arena, struct candidates);
  int i = t->hottest->id;
  unsigned dims = t->dims, first = 0;
  if (product)
    {
      dims &= ~product->reduced;
      first
          = ~(1u << product->side[ROWS].dim | 1u << product->side[LANES].dim);
    }
  else if (outer && outer->of[i].dim >= 0)
    first = 1u << outer->of[i].dim;
  FOR_EACH_BIT (d, dims & first)
    add_candidate (c, nest, i, d, outer);
  FOR_EACH_BIT (d, dims & ~first)
    add_candidate (c, nest, i, d, outer);
  return c;
}

/* Cut T along those of the candidates C that are parallel, until it is sure to
   have enough slices or the rest would only shorten its inner loops.  */
static void
cut_into_boxes (struct threading *t, const struct nest *nest,
                const struct candidates *c, const struct product *product,
                int width)
{
  int most = product ? POLYOPT_MAX_DIMS : 2, n_sides = 0;
  int64_t slices = 1;
  for (const struct loop *loop = c->loop;
       loop < c->loop + c->n && t->n_cuts < most && slices < PLENTY_OF_SLICES;
       loop++)
    {
      int dim = loop->of[t->hottest->id].dim;
      int grain = choose_grain (t, product, dim);
      grain = loop == c->loop && grain < width ? width : grain;
      int64_t trips = t->trips[dim];
      if (trips <= grain
          || (t->n_cuts > 0 && grain > MAX_JAM && !product
              && trips < PLENTY_OF_SLICES)
          || !loop_is_parallel (nest, loop))
        continue;
      struct loop aligned = loop_from_start (nest, loop, grain);
      if (t->n_cuts == 0)
        t->is_divisible = !prefers_thick_tasks (t, product, dim);
      add_cut (t, nest, &aligned, grain);
      n_sides += product
                 && (dim == product->side[ROWS].dim
                     || dim == product->side[LANES].dim);
      if (trips < INT64_MAX)
        slices *= trips / grain < PLENTY_OF_SLICES ? trips / grain
                                                   : PLENTY_OF_SLICES;
    }
  if (n_sides == 2 && t->n_cuts == 2)
    t->sharing = POLYOPT_SQUARES;
}

/* Whether each task can have a partial result in place of what statement I of
   NEST updates.  */
static bool
has_partial_results (const struct nest *nest, int i)
{
  const struct assignment *a = last_assignment (nest_statement (nest, i));
  const struct array *array = a->write->array;
  unsigned free_dims = nest->member[i]->free_dims;
  if (shared_reduction (nest->job, array, nest->members) == REDUCTION_NONE)
    return false;
  if (array->kind == ARRAY_SCALAR)
    return !(access_dims (a->write) & free_dims);

  /* A partial result stands for the whole array, element for element.  */
  FOR_EACH (access, array->accesses)
    if (!access->ref || !same_type (access->ref->type, a->target->type)
        || poly_content (access->offset) % type_bytes (a->target->type))
      return false;
  return array->kind == ARRAY_MEMORY && !array->is_temporary
         && !(access_dims (a->write) & ~free_dims);
}

/* Cut T along LOOP, if all that LOOP carries in NEST are reductions.  */
static void
cut_reductions (struct threading *t, const struct nest *nest,
                const struct loop *loop)
{
  statement_set reducing = 0;
  int dim = loop->of[t->hottest->id].dim;
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (loop_carries (nest, loop, i, j))
        {
          if (last_assignment (nest_statement (nest, i))->write->array
                  != last_assignment (nest_statement (nest, j))->write->array
              || !has_partial_results (nest, i)
              || !has_partial_results (nest, j))
            return;
          reducing |= BIT (i);
        }
  if (!reducing)
    return;

  FOR_EACH_BIT (i, reducing)
    {
      struct statement *stmt = nest_statement (nest, i);
      bool is_new = true;
      FOR_EACH (other, t->reductions)
        is_new &= last_assignment (other)->write->array
                  != last_assignment (stmt)->write->array;
      if (is_new)
        VEC_PUSH (nest->job->arena, t->reductions, stmt);
    }
  int grain = choose_grain (t, NULL, dim);
  struct loop aligned = loop_from_start (nest, loop, grain);
  t->sharing = POLYOPT_FIXED;
  add_cut (t, nest, &aligned, grain);
}

bool
insert_threads (isl_schedule_node **leaf, const struct nest *nest,
                const struct loop *loop, const struct product *product,
                int width)
{
  struct threading *t = start_threading (*leaf, nest, product);
  if (!t)
    return false;
  const struct candidates *c = find_candidates (t, nest, loop, product);
  cut_into_boxes (t, nest, c, product, width);
  if (t->n_cuts == 0 && c->n > 0 && !product)
    cut_reductions (t, nest, &c->loop[0]);
  if (t->n_cuts == 0)
    return false;
  finish_threading (leaf, nest, t);
  return true;
}

/* Whether LOOP is long enough for several tiles of SIZE.  */
static bool
has_tiles (const struct nest *nest, const struct loop *loop, int size)
{
  int i = nest_hottest (nest), dim = loop->of[i].dim;
  return dim >= 0 && (nest->member[i]->free_dims >> dim & 1)
         && max_trips (nest, i, dim) > 2 * (int64_t)size;
}

/* As insert_pipeline, but a slice has GRAIN iterations.  */
static bool
cut_pipeline (isl_schedule_node **leaf, const struct nest *nest,
              const struct loop *loop, int size, int grain, int n_stages)
{
  struct threading *t = start_threading (*leaf, nest, NULL);
  if (!t || !has_tiles (nest, loop, size))
    return false;
  t->sharing = POLYOPT_PIPELINE;
  t->n_stages = n_stages;
  t->longest_run = size > grain ? size / grain : 0;
  add_cut (t, nest, loop, grain);
  finish_threading (leaf, nest, t);
  return true;
}

bool
insert_pipeline (isl_schedule_node **leaf, const struct nest *nest,
                 const struct loop *loop, int size, int n_stages)
{
  return cut_pipeline (leaf, nest, loop, size, 1, n_stages);
}

bool
insert_wavefront (isl_schedule_node **leaf, const struct nest *nest,
                  const struct loop *outer, const struct loop *inner)
{
  bool is_flat = nest_depth (nest, nest_hottest (nest)) == 2;
  int rows = is_flat ? FLAT_TILE_ROWS : DEEP_TILE;
  int columns = is_flat ? FLAT_TILE_COLUMNS : DEEP_TILE;
  if (!may_use_threads (nest->job, *leaf) || !has_tiles (nest, inner, columns)
      || !loop_keeps_order (nest, outer) || !loop_keeps_order (nest, inner)
      || !cut_pipeline (leaf, nest, outer, rows, rows, 1))
    return false;
  insert_tiles (leaf, nest, inner, columns);
  return true;
}
