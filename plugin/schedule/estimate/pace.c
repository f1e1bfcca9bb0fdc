/* How long one iteration of a loop takes, if its data is in the first cache.

   It takes as long as its busiest unit, or as its recurrence.  The figures are
   between those of Zen 3 and of Skylake.  */

#include "schedule/estimate/pace.h"

#include "ir/extrema.h"
#include "ir/vector.h"
#include "schedule/skips.h"

/* What each unit does in a cycle.  */
#define INSTRUCTIONS_PER_CYCLE 4.0
#define LOADS_PER_CYCLE 2.0
#define STORES_PER_CYCLE 1.0
#define REALS_PER_CYCLE 2.3
#define VECTORS_PER_CYCLE 3.0
#define SHUFFLES_PER_CYCLE 1.5

/* A vector in memory is seldom aligned.  It takes this much more of an access
   for each of its bytes.  */
#define MISALIGNED 0.009

/* A store to each of several rows counts as this many, as the rows compete for
   the buffers.  */
#define SCATTERED 1.5

/* The part of what is under a test that scalar code is taken to run.  Vectors
   run all of it, and more for their masks.  */
#define TAKEN 0.7
#define MASKED 1.3

/* Lanes within a statement take this much more, to widen and to add up.  */
#define SLP_OVERHEAD 1.5

enum
{
  LOOP_INSTRUCTIONS = 1,
  CLIP_INSTRUCTIONS = 2,
  ADDRESS_REGISTERS = 10,

  /* Cycles.  */
  SCALAR_DIVISION = 4,
  VECTOR_DIVISION = 6,
  FORWARDING = 4, /* From a store to a load.  */
  UNFORWARDED = 24,
  EXTREMUM_LATENCY = 2,
  SCALAR_ENTRY = 2,
  VECTOR_ENTRY = 8,
  JAM_ENTRY = 30,
  MERGE_STEP = 8,      /* For each halving of the lanes of an extremum.  */
  DIAGONAL_ENTRY = 30, /* It also waits for the stores of the one before.  */
  TILE_ENTRY = 20,     /* For the bounds, in each level of tiles.  */

  /* How many plain accesses a masked one is worth, without mask registers.  On
     an EPYC a load takes 1.45 ns in place of 0.39, and a store 12 cycles.  */
  MASKED_ACCESS = 4,
  MASKED_STORE = 12,

  /* The instructions that the lanes of an extremum add, to tell ties apart, to
     look for NaNs, and for a mask.  These match timings on an EPYC, where the
     source has one instruction for the choice, or a branch that is predicted.
   */
  EXTREMUM_TIES = 6,
  EXTREMUM_NANS = 6,
  EXTREMUM_MASK = 16,

  /* The processor starts on the next run of a loop while so many instructions
     of this one still wait.  */
  LOOKAHEAD = 100
};

/* The work of each unit.  */
struct demand
{
  double instructions, loads, stores, reals, vectors, shuffles, divider;
};

/* How statement I runs in one iteration of its innermost loop.  */
struct unrolling
{
  const struct form *loop;
  int i;
  unsigned inner, vector, jammed; /* Its counters, by bit.  */
  int lanes, copies, rows;
  bool is_by_gcc;
  bool has_extrema; /* Each lane keeps its own.  */
};

unsigned
counter_of (const struct form *form, int i)
{
  if (!form || form->dim[i] < 0)
    return 0;
  return 1u << form->dim[i]
         | (form->is_diagonal ? counter_of (form->outer, i) : 0);
}

/* Return how many copies an iteration has of what depends on DIMS.  */
static int
count_copies (const struct unrolling *u, unsigned dims)
{
  return (dims & u->vector ? u->copies : 1) * (dims & u->jammed ? u->rows : 1);
}

/* Return what is left of the statement of U, if it has no lanes but those that
   GCC finds within it.  */
static double
slp_share (const struct unrolling *u)
{
  int lanes = u->loop->is_source && !u->vector
                  ? summary_of (u->loop->nest, u->i)->slp_lanes
                  : 1;
  return lanes > 1 ? SLP_OVERHEAD / lanes : 1;
}

/* Return how many registers the lanes of a value of BITS take.  */
static double
count_parts (const struct unrolling *u, int bits)
{
  double parts
      = u->lanes * bits / 8.0 / u->loop->nest->job->target.real_vector_bytes;
  return parts < 1 ? 1 : parts;
}

static void
add_operation (struct demand *d, const struct unrolling *u,
               const struct operation *op)
{
  bool is_vector = op->dims & u->vector;
  double count = (op->instructions + (is_vector ? 0 : op->scalar_surplus))
                 * count_copies (u, op->dims) * slp_share (u);
  if (op->is_serial && is_vector)
    {
      count *= u->lanes;
      is_vector = false;
    }
  if (op->is_conditional)
    count *= is_vector && op->kind != OPERATION_SCALAR ? MASKED : TAKEN;
  if (is_vector)
    count *= op->kind == OPERATION_SCALAR ? u->lanes + 1
                                          : count_parts (u, op->bits);
  if (op->kind == OPERATION_BRANCH)
    count *= 2;
  d->instructions += count;
  if (op->kind == OPERATION_SCALAR)
    d->shuffles += is_vector
                       ? 2 * u->lanes * op->count * count_copies (u, op->dims)
                       : 0;
  else if (is_vector)
    d->vectors += count;
  if (op->kind == OPERATION_REAL)
    d->reals += count;
  if (op->kind == OPERATION_DIVISION)
    d->divider += count * (is_vector ? VECTOR_DIVISION : SCALAR_DIVISION);
}

/* Return how many elements like R each lane moves at once.  */
static int
record_length (const struct unrolling *u, const struct reference *r)
{
  int length = 1, available = r->neighbours;
  int64_t along
      = u->inner && u->inner != u->vector ? r->stride[first_of (u->inner)] : 0;
  if (along && along <= (int64_t)r->neighbours * r->bytes
      && !(r->irregular_dims & u->inner))
    available = SEGMENT_BYTES;
  while (2 * length <= available && 2 * length <= u->lanes
         && 2 * length * r->bytes <= SEGMENT_BYTES)
    length *= 2;
  return length;
}

/* Return the bytes between the lanes of R.  */
static int64_t
lane_stride (const struct unrolling *u, const struct reference *r)
{
  int64_t stride = 0;
  FOR_EACH_BIT (d, u->vector)
    stride += r->stride[d];
  return stride;
}

/* Set *ACCESSES and *SHUFFLES to what one vector of R takes.  */
static void
cost_vector (const struct unrolling *u, const struct reference *r,
             double *accesses, double *shuffles)
{
  int64_t stride = lane_stride (u, r);
  bool is_regular = !(r->irregular_dims & u->vector);
  *accesses
      = count_parts (u, 8 * r->bytes)
        * (1 + MISALIGNED * u->loop->nest->job->target.real_vector_bytes);
  *shuffles
      = u->loop->is_diagonal && (r->dims & counter_of (u->loop->outer, u->i));
  if ((r->is_index || r->is_serial) && !u->is_by_gcc)
    {
      /* What is stored comes out of a vector, with half of the shuffles
         counted for the load.  */
      *accesses = u->lanes;
      *shuffles = r->is_written ? (u->lanes - 1.0) / (1 + r->is_read) : 0;
      return;
    }
  if ((is_regular && stride <= r->bytes) || (u->is_by_gcc && r->has_increment))
    return;
  if (u->is_by_gcc)
    {
      *shuffles = 2.5 * count_parts (u, 8 * r->bytes);
      return;
    }
  int length = record_length (u, r),
      segments = (u->lanes * r->bytes + SEGMENT_BYTES - 1) / SEGMENT_BYTES;
  bool is_whole = length * r->bytes == SEGMENT_BYTES
                  || stride == (int64_t)length * r->bytes;
  *accesses = is_whole ? segments : (double)u->lanes / length;
  *shuffles = (is_whole ? 0.5 : 1) * (*accesses - 1)
              + (is_regular || r->is_indirect ? 0 : *accesses)
              + __builtin_ctz (length > 1 && r->bytes < 4 ? u->lanes / segments
                                                          : length);

  /* For each record, a lane chooses between its own address and an idle one.
   */
  if (r->is_conditional)
    *shuffles += (length > 1 ? 1.0 : 3.0) * u->lanes / length;
}

/* Return the cycles that the masked stores to R take beyond MASKED_ACCESS.  No
   later access gets its value from one before that has reached the cache.  */
static double
masked_store_delay (const struct unrolling *u, const struct reference *r)
{
  int delay = 0, earlier = 0;
  FOR_EACH (other, r->access->array->accesses)
    if (other->is_write && other->ref == r->access->ref
        && (u->loop->own & BIT (other->stmt->id)))
      {
        if (other->stmt->id == u->i)
          delay += (has_mask_registers (&u->loop->nest->job->target)
                        ? 0
                        : MASKED_STORE - MASKED_ACCESS)
                   + (earlier && r->is_read ? UNFORWARDED : 0);
        earlier++;
      }
  return delay;
}

static void
add_reference (struct demand *d, const struct unrolling *u,
               const struct reference *r)
{
  double accesses = 1, shuffles = 0,
         count = count_copies (u, r->dims) * slp_share (u);
  if (r->dims & u->vector)
    cost_vector (u, r, &accesses, &shuffles);
  if (r->is_conditional && !(r->dims & u->vector))
    accesses *= TAKEN;
  else if (r->is_conditional && shuffles == 0
           && (u->is_by_gcc || !r->is_initialised))
    {
      d->stores += count * accesses * masked_store_delay (u, r);
      accesses *= has_mask_registers (&u->loop->nest->job->target)
                      ? 2
                      : MASKED_ACCESS;
    }
  d->loads += r->is_read * count * accesses;
  d->stores
      += r->is_written * count * accesses
         * (shuffles > 0 && !r->is_serial && lane_stride (u, r) > CACHE_LINE
                ? SCATTERED
                : 1);
  shuffles *= count * (r->is_read + r->is_written);
  d->shuffles += shuffles;
  d->vectors += shuffles;
  d->instructions
      += shuffles + count * accesses * (r->is_read * 0.7 + r->is_written);
}

/* Return R as a loop along a diagonal performs it.  Its statements hand much
   on through memory, which is loaded once, and without a mask if it is also
   stored.  */
static struct reference
along_diagonal (const struct unrolling *u, struct reference r)
{
  FOR_EACH (other, r.access->array->accesses)
    r.is_read &= other->ref != r.access->ref || other->stmt->id >= u->i
                 || !(u->loop->own & BIT (other->stmt->id));
  r.is_conditional &= !r.is_initialised;
  return r;
}

/* Add the statement of U to what EACH iteration demands, and to what each run
   of the loop demands ONCE.  Add to *LIVE the values that stay in registers,
   and to *STREAMS the addresses that do.  */
static void
add_statement (struct demand *each, struct demand *once,
               const struct unrolling *u, int *live, int *streams)
{
  const struct summary *summary = summary_in (u->loop, u->i);
  for (int k = 0; k < summary->operations.n; k++)
    {
      struct operation op = summary->operations.at[k];
      if (op.is_extremum && u->has_extrema)
        op.kind = OPERATION_REAL, op.instructions = 1;
      if (summary->sums_differences && u->is_by_gcc)
        op.bits = 8, op.instructions = 1;
      bool repeats = (op.dims & u->inner) || !u->inner
                     || (op.is_pinned && u->loop->is_source && !u->vector);
      add_operation (repeats ? each : once, u, &op);
    }
  FOR_EACH (r, summary->references)
    {
      bool stays = u->inner && !(r->dims & u->inner)
                   && !(r->is_written && r->has_rival)
                   && (!r->is_conditional || r->is_initialised
                       || !(r->dims & u->vector) || u->is_by_gcc
                       || !array_is_in_memory (r->access->array));
      *live += stays && (r->dims & (u->vector | u->jammed))
                   ? count_copies (u, r->dims)
                   : 0;
      if (!needs_memory (u->loop, u->i, r))
        continue;
      struct reference own
          = u->loop->is_diagonal ? along_diagonal (u, *r) : *r;
      add_reference (stays ? once : each, u, &own);
      if (!stays && r->leads && r->dims & u->jammed
          && r->stride[first_of (u->jammed)] == FAR_STRIDE)
        *streams += u->rows;
      if (!stays && r->leads && r->dims & u->vector && !r->is_indirect
          && lane_stride (u, r) == FAR_STRIDE)
        *streams += u->lanes * u->copies;
    }
}

/* Units are never kept quite busy, the more so the more the others do.  */
static double
cycles_of (const struct demand *d)
{
  double issue = d->instructions / INSTRUCTIONS_PER_CYCLE;
  double memory
      = larger (d->loads / LOADS_PER_CYCLE, d->stores / STORES_PER_CYCLE);
  double units = larger (
      larger (d->reals / REALS_PER_CYCLE, d->vectors / VECTORS_PER_CYCLE),
      larger (d->shuffles / SHUFFLES_PER_CYCLE, d->divider));
  return 0.9 * larger (issue, larger (memory, units)) + 0.2 * issue;
}

/* Whether GCC does all of LOOP in one vector, and so needs no loop.  */
static bool
is_one_vector (const struct form *loop)
{
  int i = first_of (loop->members);
  return loop->is_by_gcc && loop->lanes && loop->is_source
         && max_trips (loop->nest, i, loop->dim[i]) <= loop->lanes;
}

/* Return the cycles that each run of LOOP takes beside its iterations, of
   which EACH says the demand.  Where it walks across the lanes of VECTOR, its
   last iterations move one element at a time.  */
static double
entry_cycles (const struct form *loop, const struct form *vector,
              const struct form *jam, const struct demand *each)
{
  if (loop->inner.n || is_one_vector (loop))
    return 0;
  double cycles = loop->is_diagonal ? DIAGONAL_ENTRY
                  : jam && !vector  ? JAM_ENTRY
                  : vector          ? VECTOR_ENTRY
                                    : SCALAR_ENTRY;
  if (vector && vector != loop)
    cycles += 4 * each->shuffles / SHUFFLES_PER_CYCLE;
  for (const struct form *outer = loop; outer; outer = outer->outer)
    cycles += outer->tile ? TILE_ENTRY : 0;
  return cycles;
}

/* Return the statements of LOOP that may wait for one another.  */
static statement_set
waiting_members (const struct form *loop)
{
  statement_set members = loop->inner.n ? 0 : loop->own & ~loop->peeled;
  FOR_EACH_BIT (i, loop->is_diagonal ? members : 0)
    if (reduction_op (loop->nest->job, nest_statement (loop->nest, i))
            == REDUCTION_NONE
        || (access_dims (
                last_assignment (nest_statement (loop->nest, i))->write)
            & counter_of (loop, i)))
      members &= ~BIT (i);
  return members;
}

/* Add to EACH and ONCE what so many LANES of the extrema X demand, beside the
   operations of the source.  */
static void
add_extrema (struct demand *each, struct demand *once, const struct extrema *x,
             int lanes)
{
  FOR_EACH (e, x->all)
    {
      int extra = EXTREMUM_TIES * minds_ties (e)
                  + EXTREMUM_NANS * e->needs_numbers
                  + EXTREMUM_MASK * is_masked (e);
      each->instructions += extra;
      each->vectors += extra;
      once->instructions
          += INSTRUCTIONS_PER_CYCLE * MERGE_STEP * (1 + __builtin_ctz (lanes));
    }
}

struct pace
pace_of (const struct form *loop, const struct form *vector,
         const struct form *jam)
{
  struct demand each = { .instructions = LOOP_INSTRUCTIONS
                                         + CLIP_INSTRUCTIONS * loop->clips },
                once = { 0 };
  int live = 0, streams = 0;
  statement_set waiting = waiting_members (loop);
  double latency = recurrence_latency (loop->nest, waiting, loop->dim);
  bool takes_turns = vector == loop && !vector->is_by_gcc && latency > 0;

  /* The results of a product lie along its own lanes, and are best compared
     there.  */
  const struct extrema *extrema
      = takes_turns && !(loop->nest->tried & TRIED_SCRATCH_TILES)
            ? extrema_of_loop (loop->nest, waiting, loop->dim)
            : NULL;
  FOR_EACH_BIT (i, loop->own & ~loop->peeled)
    {
      struct unrolling u = { loop,
                             i,
                             counter_of (loop, i),
                             counter_of (vector, i),
                             counter_of (jam, i),
                             vector ? vector->lanes : 1,
                             vector && vector->copies ? vector->copies : 1,
                             jam ? jam->copies : 1,
                             vector && vector->is_by_gcc,
                             extrema != NULL };
      add_statement (&each, &once, &u, &live, &streams);
      if (slp_share (&u) < 1)
        waiting &= ~BIT (i);
    }
  int spilt = live + 2 - loop->nest->job->target.vector_registers;
  double reloads
      = larger (spilt, 0) + larger (streams - ADDRESS_REGISTERS, 0) / 3;
  each.loads += reloads;
  each.instructions += reloads;

  /* The lanes of any other recurrence take turns, unless GCC reorders it.  */
  if (waiting != waiting_members (loop))
    latency = recurrence_latency (loop->nest, waiting, loop->dim);
  latency += loop->reloads && latency > 0 ? FORWARDING : 0;
  if (extrema)
    {
      latency = EXTREMUM_LATENCY;
      add_extrema (&each, &once, extrema, vector->lanes);
    }
  else if (takes_turns)
    {
      latency *= form_width (vector);
      each.shuffles += form_width (vector);
      each.instructions += 2 * form_width (vector);
    }
  double entry = entry_cycles (loop, vector, jam, &each);
  return (struct pace){ TICKS * cycles_of (&each), TICKS * latency,
                        TICKS * (entry + cycles_of (&once)),
                        LOOKAHEAD / each.instructions };
}

double
dot_product_cycles (const struct form *loop, const struct form *vector)
{
  int i = first_of (loop->own);
  const struct assignment *a
      = sole_assignment (nest_statement (loop->nest, i));
  struct expr *factors[2];
  if (!is_single (loop->own) || loop->inner.n || !counter_of (loop, i) || !a
      || !expr_is (a->condition, true)
      || !has_dot_product (&loop->nest->job->target, vector->lanes)
      || !is_dot_update (a->target, a->value, factors))
    return 0;
  struct demand d = { .vectors = 2.0 * vector->lanes };
  FOR_EACH (r, summary_of (loop->nest, i)->references)
    {
      int64_t stride = r->stride[loop->dim[i]];
      if (r->is_conditional || r->has_rival
          || (r->irregular_dims & counter_of (loop, i))
          || stride != (r->is_written ? 0 : r->bytes))
        return 0;
      int rows = r->is_written                      ? 0
                 : r->dims & counter_of (vector, i) ? vector->lanes
                                                    : 1;
      d.loads += rows;
      d.shuffles += r->bytes == 1 ? rows : 0;
    }
  d.instructions = LOOP_INSTRUCTIONS + d.vectors + d.loads;
  d.vectors += d.shuffles;
  return cycles_of (&d);
}
