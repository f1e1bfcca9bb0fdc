/* What a schedule gains over the source, and whether that is worth a kernel.
 */

#include "schedule/gain.h"

#include "guard/precede.h"
#include "normalise/triage.h"
#include "schedule/skips.h"

/* The estimate is rough, so a kernel runs only if it should gain RUN_MARGIN.
   It costs compile time, so it is made only if it can gain BUILD_MARGIN.  */
#define RUN_MARGIN 1.12
#define BUILD_MARGIN 1.25

/* No larger problem is tried at compile time.  */
#define MAX_INSTANCES 0x1p34
#define MAX_DATA_BYTES 0x1p29

enum
{
  /* In cycles.  */
  GUARD_CYCLES = 150,
  ARRAY_CYCLES = 15,
  ROW_CYCLES = 40,
  PROBE_CYCLES = 2,
  SAMPLE_CYCLES = 250,

  /* A survey takes so many plain indices in the time of one probe, since GCC
     vectorises it.  */
  INDICES_PER_PROBE = 3,

  /* The estimate itself takes about as long as a guard.  So a call that is
     shorter than the first does without it, and one that is longer than the
     second can always afford it.  */
  SHORTEST_CALL = 1500,
  AFFORDABLE_CALL = 20000,

  NOMINAL_THREADS = 4,

  /* With loops of this length, a statement is cold if a deeper one runs so
     many times its instructions.  */
  TYPICAL_TRIPS = 100,
  COLD_RATIO = 3,

  /* Less work than this cannot pay for a session on a device.  */
  MIN_DEVICE_INSTANCES = 1 << 20
};

int
instance_cost (const struct nest *nest, int i, bool in_register_tiles)
{
  const struct statement *stmt = nest_statement (nest, i);
  const struct summary *summary = summary_of (nest, i);
  int lanes = nest->job->target.real_vector_bytes
              / type_bytes (last_assignment (stmt)->target->type);
  bool has_vectors = in_register_tiles;
  FOR_EACH_BIT (d, has_vectors ? 0 : nest->member[i]->free_dims)
    has_vectors |= suits_vectors (nest, i, d)
                   && (!carries_innermost (nest, i, d)
                       || reduction_op (nest->job, stmt) != REDUCTION_NONE);

  /* Two instructions run each cycle, and a register tile has almost no
     loads.  */
  int instructions = 1 + summary->instructions + summary->references.n;
  for (int k = 0; k < summary->operations.n; k++)
    if (summary->operations.at[k].kind == OPERATION_DIVISION)
      instructions += 7 * summary->operations.at[k].instructions;
  int cost = instructions * COST_SCALE / (in_register_tiles ? 8 : 2);
  cost /= has_vectors && lanes > 1 ? lanes : 1;
  return cost > 0 ? cost : 1;
}

bool
has_gain (const struct schedule *schedule, enum gain_kind kind)
{
  for (int i = 0; i < schedule->gains.n; i++)
    if (schedule->gains.at[i].kind == kind)
      return true;
  return false;
}

const char *
gain_name (enum gain_kind kind)
{
  static const char *const names[GAIN_KINDS] = {
    [GAIN_REGISTER_TILES] = "register tiles",
    [GAIN_TIME_TILES] = "time tiles",
    [GAIN_CACHE_TILES] = "cache tiles",
    [GAIN_INTERCHANGE] = "interchange",
    [GAIN_JAM] = "unroll-and-jam",
    [GAIN_FUSION] = "fusion",
    [GAIN_VECTORS] = "vectors",
    [GAIN_THREADS] = "threads",
    [GAIN_DEVICE] = "work-groups",
    [GAIN_LOCAL_TILES] = "local tiles",
    [GAIN_REQUEST] = "as requested",
  };
  return names[kind];
}

/* Return about how many instructions statement I of NEST runs in all.  */
static double
weight_of (const struct nest *nest, int i)
{
  const struct statement *stmt = nest_statement (nest, i);
  const struct summary *summary = summary_of (nest, i);
  double weight = summary->instructions + summary->references.n;
  weight = weight < 1 ? 1 : weight;
  for (int d = 0; d < stmt->depth; d++)
    {
      int64_t trips = max_trips (nest, i, d);
      weight *= (double)(trips < TYPICAL_TRIPS ? trips : TYPICAL_TRIPS);
    }
  return stmt->is_last_value || stmt->is_border ? 0 : weight;
}

statement_set
find_hot_statements (const struct nest *nest)
{
  double weights[MAX_STATEMENTS];
  statement_set hot = nest->members;
  FOR_EACH_BIT (i, nest->members)
    weights[i] = weight_of (nest, i);
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      {
        const struct statement *own = nest_statement (nest, i),
                               *other = nest_statement (nest, j);
        if (weights[i] == 0
            || (other->depth > own->depth && common_depth (own, other) > 0
                && weights[j] > COLD_RATIO * weights[i]))
          hot &= ~BIT (i);
      }
  return hot;
}

void
note_gain (const struct nest *nest, enum gain_kind kind, int i)
{
  struct schedule *schedule = nest->schedule;
  const struct statement *stmt = nest_statement (nest, i);
  for (int k = 0; k < schedule->gains.n; k++)
    if (schedule->gains.at[k].kind == kind
        && schedule->gains.at[k].stmt == stmt)
      return;

  /* The panels of a blocked factorisation are not what it is for.  */
  if (kind >= GAIN_DEVICE
      || ((schedule->hot & BIT (i))
          && (nest->n_blocks == 0 || kind == GAIN_REGISTER_TILES)))
    VEC_PUSH (nest->job->arena, schedule->gains, (struct gain){ kind, stmt });
}

/* Whether STMT does more than fill or copy, which GCC has other means for.  */
static bool
computes (const struct statement *stmt)
{
  const struct assignment *a = sole_assignment (stmt);
  return !a || !only_moves (a->value) || !expr_is (a->condition, true);
}

static void
compare_loops (const struct form *source, const struct form *form)
{
  FOR_EACH (inner, form->inner)
    compare_loops (source, inner);
  FOR_EACH_BIT (i, form->product ? 0 : form->own)
    {
      const struct form *old = innermost_form (source, i),
                        *vector = vector_form (form);
      if (!old || form->dim[i] < 0)
        continue;
      if (form->dim[i] != old->dim[i])
        note_gain (form->nest, GAIN_INTERCHANGE, i);
      if (vector
          && (!vector->is_by_gcc
              || (!old->lanes && form->dim[i] == old->dim[i]
                  && (old->clips
                      || computes (nest_statement (form->nest, i))))))
        note_gain (form->nest, GAIN_VECTORS, i);
    }
}

void
note_loop_gains (struct schedule *schedule)
{
  compare_loops (schedule->source_form, schedule->form);
}

/* Return how many values the COUNTERS take at PATH.  */
static struct amount
count_probes (const struct schedule *schedule, const struct path *path,
              unsigned counters, const struct problem *problem)
{
  FOR_EACH (stmt, schedule->scop->statements)
    if (counters >> loops_shared (stmt->path, path) == 0)
      return count_instances (schedule->source_form, stmt->id, ~counters,
                              problem);
  return constant (0);
}

/* Return for how many probes the guard surveys ACCESS.  It takes each
   part of the index by itself, and skips those SEEN, to which it adds.  */
static struct amount
count_surveyed (const struct schedule *schedule, const struct access *access,
                expr_vec *seen, const struct problem *problem)
{
  struct amount count = constant (0);
  for (int i = 0; i < access->extent->summands.n; i++)
    {
      struct expr *value = access->extent->summands.at[i].inspected;
      int n = seen->n;
      if (value)
        expr_vec_add (seen, value);
      if (seen->n == n)
        continue;
      bool is_plain = value->op == OP_LOAD && value->type.bits == 32
                      && expr_is_static (value->arg[0])
                      && schedule->scop->job->target.integer_vector_bytes > 16;
      count = plus (count, scaled (count_probes (schedule, access->stmt->path,
                                                 value->counters, problem),
                                   is_plain ? 1.0 / INDICES_PER_PROBE : 1));
    }
  return count;
}

/* Return the cycles that GUARD takes.  */
static struct amount
guard_cycles (const struct schedule *schedule, const struct guard_plan *guard,
              const struct problem *problem)
{
  struct amount probes = constant (0), rows = constant (0);
  int arrays = 0;
  expr_vec indices = { 0 };
  FOR_EACH (a, guard->scop->assumptions)
    if (needs_inspector (a->value))
      probes = plus (probes,
                     count_probes (schedule, a->path,
                                   inspected_counters (a->value), problem));
  FOR_EACH (array, guard->scop->arrays)
    {
      const struct access *first = array->accesses.at[0];
      arrays += array_is_in_memory (array);
      if (array->table)
        rows = plus (rows, count_probes (schedule, first->stmt->path,
                                         first->row->ref->counters, problem));
      FOR_EACH (access, array->accesses)
        if (needs_inspector (access->extent))
          probes = plus (probes,
                         count_surveyed (schedule, access, &indices, problem));
    }
  bool samples = false;
  FOR_EACH_BIT (i, schedule->hot)
    samples |= loop_losing_skip (schedule->form, i) != NULL;
  return plus (
      constant (GUARD_CYCLES + arrays * ARRAY_CYCLES
                + samples * SAMPLE_CYCLES),
      plus (scaled (probes, PROBE_CYCLES), scaled (rows, ROW_CYCLES)));
}

struct comparison
compare_with_source (const struct schedule *schedule,
                     const struct guard_plan *guard,
                     const struct problem *problem)
{
  struct comparison c
      = { estimate (schedule->source_form, problem), constant (0) };
  c.kernel = estimate (schedule->form, problem);
  c.kernel = plus (c.kernel,
                   scaled (guard_cycles (schedule, guard, problem), TICKS));
  return c;
}

struct amount
allowance (struct comparison comparison)
{
  return scaled (comparison.source, 1 / RUN_MARGIN);
}

/* Return the most instances that a statement with a gain has in PROBLEM.  */
static double
most_instances (const struct schedule *schedule, const struct problem *problem)
{
  struct amount count = constant (0);
  for (int k = 0; k < schedule->gains.n; k++)
    count = most (count, count_instances (schedule->source_form,
                                          schedule->gains.at[k].stmt->id, 0,
                                          problem));
  return count.value;
}

/* One of the problems of growing size that are tried at compile time.  */
struct trial
{
  int64_t size;
  double instances;
  struct problem problem;
};

/* Advance TRIAL, which starts as zeros, to the next problem of SCHEDULE that
   is larger.  Return false if there is none.  */
static bool
next_trial (const struct schedule *schedule, struct trial *trial)
{
  const struct form *source = schedule->source_form;
  for (int64_t size = trial->size ? trial->size + (trial->size + 1) / 2 : 2;
       size <= (int64_t)MAX_INSTANCES; size += (size + 1) / 2)
    {
      struct problem problem = { nominal_trips (source->nest, (double)size),
                                 constant (NOMINAL_THREADS), NULL };
      double instances = most_instances (schedule, &problem);
      if (instances <= trial->instances)
        continue;
      if (trial->instances > 0
          && (instances > MAX_INSTANCES
              || data_bytes (source, &problem).value > MAX_DATA_BYTES))
        break;
      *trial = (struct trial){ size, instances, problem };
      return true;
    }
  return false;
}

/* As least_paying_work, but return 0 if it never pays.
   Real loops differ in length, so this errs on the low side.  */
static double
find_paying_work (const struct schedule *schedule,
                  const struct guard_plan *guard)
{
  for (struct trial trial = { 0 }; next_trial (schedule, &trial);)
    {
      struct comparison c
          = compare_with_source (schedule, guard, &trial.problem);
      double cycles = c.source.value / TICKS, least = cycles / 3;
      if (c.kernel.value * BUILD_MARGIN > c.source.value
          || cycles < SHORTEST_CALL)
        continue;
      least = least < SHORTEST_CALL     ? SHORTEST_CALL
              : least > AFFORDABLE_CALL ? AFFORDABLE_CALL
                                        : least;
      return trial.instances * least / cycles;
    }
  return 0;
}

static bool
runs_at_any_size (const struct schedule *schedule)
{
  return schedule->scop->job->options->force
         || has_gain (schedule, GAIN_REQUEST);
}

/* For a device, the library has the last word.  */
int64_t
least_paying_work (const struct schedule *schedule,
                   const struct guard_plan *guard)
{
  struct job *job = schedule->scop->job;
  if (runs_at_any_size (schedule))
    return 0;
  if (job->target.device)
    {
      struct problem problem
          = { .trips = nominal_trips (schedule->source_form->nest,
                                      MIN_DEVICE_INSTANCES) };
      if (most_instances (schedule, &problem) < MIN_DEVICE_INSTANCES)
        decline_because (
            job, REASON_NO_GAIN, NO_ORIGIN,
            (struct cause){ .text = "it has too little work for a device" });
      return MIN_DEVICE_INSTANCES;
    }
  double work = find_paying_work (schedule, guard);
  if (work == 0)
    {
      struct cause cause = { 0 };
      origin_t costly = find_costly_check (guard, &cause.subject);
      decline_because (job, costly ? REASON_COSTLY_CHECK : REASON_NO_GAIN,
                       costly, cause);
    }
  return (int64_t)work + 1;
}

/* Return MEMBERS with all that shares an outermost loop of ROOT with them.  */
static statement_set
with_companions (const struct form *root, statement_set members)
{
  FOR_EACH (nest, root->inner)
    if (nest->members & members)
      members |= nest->members;
  return members;
}

struct forecast
make_forecast (const struct schedule *schedule, const struct guard_plan *guard,
               statement_set members)
{
  const struct form *source = schedule->source_form, *kernel = schedule->form;
  for (statement_set before = 0; members != before;)
    {
      before = members;
      members = with_companions (source, with_companions (kernel, members));
    }

  struct forecast f
      = { .threads = has_gain (schedule, GAIN_THREADS) ? NOMINAL_THREADS : 1 };
  double large = nominal_size (source, true);
  int n_trials = 0;
  for (struct trial trial = { 0 }; next_trial (schedule, &trial); n_trials++)
    {
      if (f.size >= large)
        break;
      struct comparison c
          = compare_with_source (schedule, guard, &trial.problem);
      double after = estimate_part (kernel, members, &trial.problem).value;
      if (after <= 0
          || (!runs_at_any_size (schedule)
              && (c.kernel.value > allowance (c).value
                  || c.source.value < SHORTEST_CALL * TICKS)))
        {
          f.has_gaps |= f.size > 0;
          continue;
        }
      if (f.size == 0 && n_trials > 0)
        f.least_size = (double)trial.size;
      f.size = (double)trial.size;
      f.speed_up
          = estimate_part (source, members, &trial.problem).value / after;
    }
  if (n_trials == 1)
    f.size = 0;
  return f;
}

void
print_comparison (FILE *file, const struct schedule *schedule)
{
  const struct nest *nest = schedule->source_form->nest;
  double size = nominal_size (schedule->source_form, true);
  struct problem problem = { nominal_trips (nest, size), constant (1), NULL };
  fprintf (file, "cycles of the source, for sizes of %g:\n", size);
  print_estimate (file, schedule->source_form, &problem);
  fputs ("cycles of the kernel:\n", file);
  print_estimate (file, schedule->form, &problem);
}
