/* The cost model.  docs/architecture.md explains its figures.  */

#include "schedule/cost.h"

#include "normalise/triage.h"

#include <isl/ilp.h>
#include <stdlib.h>

enum
{
  CACHE_LINE = 64,

  /* The costs of one iteration of an innermost loop.  */
  COST_UNIT = 1,
  COST_SHORT = 3,
  COST_LONG = 8,
  COST_CARRIED = 4,
  COST_FEW_TRIPS = 16,

  CALL_OPERATIONS = 40,
  DIVISION_OPERATIONS = 8,

  FEW_TRIPS = 8,
  MIN_BLOCKED_EXTENT = 176,

  /* GCC gives up on a loop that needs more tests for overlap than this.  */
  GCC_MAX_ALIAS_CHECKS = 10
};

unsigned
access_dims (const struct access *access)
{
  if (access->array->kind != ARRAY_SCALAR)
    return access->ref ? expr_dims (access->stmt, access->ref) : ~0u;
  unsigned dims = 0;
  for (int k = 0; k < access->array->rank; k++)
    dims |= poly_counters (access->subscript[k]);
  return dims;
}

unsigned
expr_dims (const struct statement *stmt, const struct expr *e)
{
  unsigned dims = e->counters;
  if (e->traits & HAS_SCALAR)
    FOR_EACH (access, stmt->accesses)
      if (access->array->kind == ARRAY_SCALAR
          && expr_contains (e, access->ref))
        dims |= access_dims (access);
  return dims;
}

enum stride
access_stride (const struct access *access, int dim)
{
  if (!(access_dims (access) >> dim & 1))
    return STRIDE_NONE;
  if (access->array->kind == ARRAY_SCALAR)
    return STRIDE_UNIT; /* Its layout will follow the schedule.  */
  if (!access->ref || (access->row && access_dims (access->row) >> dim & 1))
    return STRIDE_LONG;

  /* A quotient or a clamp of the counter moves no faster than the counter.  */
  const struct poly *offset = access->offset;
  enum stride stride = STRIDE_UNIT;
  for (int i = 0; i < offset->n; i++)
    for (int j = 0; j < offset->term[i].degree; j++)
      {
        const struct term *term = &offset->term[i];
        const struct expr *atom = term->atom[j];
        if (!(expr_dims (access->stmt, atom) >> dim & 1))
          continue;
        if (term->degree > 1 || llabs (term->factor) > CACHE_LINE / 2
            || !expr_is_static (atom))
          return STRIDE_LONG;
        if (atom->op != OP_VAR
            || llabs (term->factor) > type_bytes (access->ref->type))
          stride = STRIDE_SHORT;
      }
  return stride;
}

void
prefer_contiguous (const struct statement *stmt, int dim)
{
  struct array *array = stmt->write->array;
  for (int k = 0; array->kind == ARRAY_SCALAR && k < array->rank; k++)
    if ((poly_counters (stmt->write->subscript[k]) >> dim & 1)
        && stmt->depth > array->fast_for_depth)
      {
        array->fast_dim = k;
        array->fast_for_depth = stmt->depth;
      }
}

/* Return PAIRS of instances where they differ in no counter but DIM.  */
static __isl_give isl_map *
along_dim (__isl_take isl_map *pairs, int depth, int dim)
{
  for (int d = 0; d < depth; d++)
    if (d != dim)
      pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
  return pairs;
}

int64_t
max_trips (const struct nest *nest, int i, int dim)
{
  isl_set *domain = nest->member[i]->domain;
  isl_map *pairs = isl_map_from_domain_and_range (isl_set_copy (domain),
                                                  isl_set_copy (domain));
  pairs = along_dim (pairs, nest_statement (nest, i)->depth, dim);
  int64_t span;
  return take_integer (isl_set_dim_max_val (isl_map_deltas (pairs), dim),
                       &span)
             ? span + 1
             : INT64_MAX;
}

/* Whether NEST has dependences that counter DIM of statement I would carry
   if its loop were innermost.  */
static bool
carries_innermost (const struct nest *nest, int i, int dim)
{
  isl_map *self = nest_dependence (nest, i, i);
  return self
         && !take_map_is_empty (along_dim (
             isl_map_copy (self), nest_statement (nest, i)->depth, dim));
}

int
count_accesses (const struct nest *nest)
{
  int count = 0;
  FOR_EACH_BIT (i, nest->members)
    count += nest_statement (nest, i)->accesses.n;
  return count;
}

/* Whether A and B keep a fixed distance, and so share their cache lines.  */
static bool
keep_distance (const struct access *a, const struct access *b)
{
  if (a->array != b->array)
    return false;
  const struct poly *distance
      = a->offset && b->offset ? poly_sub (a->offset, b->offset) : NULL;
  return access_dims (a) == access_dims (b)
         && (!distance || !poly_counters (distance));
}

/* Return the cost of STMT's accesses along DIM.  Neighbours count once.  */
static int
stride_cost (const struct statement *stmt, int dim)
{
  static const int costs[] = { 0, COST_UNIT, COST_SHORT, COST_LONG };
  int cost = 0;
  for (int k = 0; k < stmt->accesses.n; k++)
    {
      const struct access *access = stmt->accesses.at[k];
      enum stride stride = access_stride (access, dim);
      bool is_new = true;
      for (int j = 0; j < k; j++)
        is_new &= !keep_distance (stmt->accesses.at[j], access);
      cost += is_new ? costs[stride] : 0;
    }
  return cost;
}

static int
statement_cost (const struct nest *nest, int i, int dim)
{
  return stride_cost (nest_statement (nest, i), dim)
         + (carries_innermost (nest, i, dim) ? COST_CARRIED : 0)
         + (max_trips (nest, i, dim) < FEW_TRIPS ? COST_FEW_TRIPS : 0);
}

int
inner_cost (const struct nest *nest, const struct row *row)
{
  int depth = nest_depth (nest, nest_hottest (nest)), cost = 0;
  FOR_EACH_BIT (i, nest->members)
    if (nest_depth (nest, i) == depth && row->of[i].dim >= 0)
      cost += statement_cost (nest, i, row->of[i].dim);
  return cost;
}

/* Whether E has an operation that GCC's vectoriser will refuse.  */
static bool
resists_vectors (const struct expr *e, int dim, const struct statement *stmt)
{
  if (!(expr_dims (stmt, e) >> dim & 1) || e->op == OP_LOAD)
    return false;
  if (e->op == OP_CALL || (e->traits & HAS_DIVISION)
      || (e->op == OP_SELECT
          && ((e->arg[1]->traits | e->arg[2]->traits) & HAS_REAL)))
    return true;
  for (int i = 0; i < e->n_args; i++)
    if (resists_vectors (e->arg[i], dim, stmt))
      return true;
  return false;
}

bool
suits_vectors (const struct nest *nest, int i, int dim)
{
  const struct statement *stmt = nest_statement (nest, i);
  const struct target *target = &nest->job->target;
  FOR_EACH (access, stmt->accesses)
    if (access_stride (access, dim) == STRIDE_LONG)
      return false;
  return (stmt->target->type.kind == KIND_REAL ? target->real_vector_bytes
                                               : target->integer_vector_bytes)
         && !stmt->is_border && !resists_vectors (stmt->value, dim, stmt)
         && !resists_vectors (stmt->condition, dim, stmt);
}

/* Return about how many instructions E takes, not counting addresses.  */
static int
count_operations (const struct expr *e)
{
  if (!(e->traits & DEPENDS_ON_DATA) || e->n_args == 0)
    return 0;
  int count = e->op == OP_CALL                     ? CALL_OPERATIONS
              : e->op == OP_DIV || e->op == OP_REM ? DIVISION_OPERATIONS
                                                   : 1;
  for (int i = 0; e->op != OP_LOAD && i < e->n_args; i++)
    count += count_operations (e->arg[i]);
  return count;
}

int
instance_cost (const struct nest *nest, int i, bool in_register_tiles)
{
  const struct statement *stmt = nest_statement (nest, i);
  int lanes
      = nest->job->target.real_vector_bytes / type_bytes (stmt->target->type);
  bool has_vectors = in_register_tiles;
  FOR_EACH_BIT (d, has_vectors ? 0 : nest->member[i]->free_dims)
    has_vectors |= suits_vectors (nest, i, d)
                   && (!carries_innermost (nest, i, d)
                       || reduction_op (nest->job, stmt) != OP_CONST);

  /* Two instructions run each cycle, and a register tile has almost no
     loads.  */
  int cost = (1 + count_operations (stmt->value)
              + count_operations (stmt->condition))
             * COST_SCALE / (in_register_tiles ? 8 : 2);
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

/* Whether STMT is as deep as any in its nest, so that its gain matters.  */
static bool
is_hot (const struct scop *scop, const struct statement *stmt)
{
  FOR_EACH (other, scop->statements)
    if (other->depth > stmt->depth && common_depth (other, stmt) > 0)
      return false;
  return !stmt->is_border;
}

struct gain *
expect_work (const struct nest *nest, struct gain gain)
{
  /* Extents that are known can settle it now.  */
  int64_t work = 1;
  FOR_EACH_BIT (d, gain.dims | gain.long_dims)
    {
      int64_t trips
          = max_trips (nest_of_scop (nest->schedule), gain.stmt->id, d);
      if (trips < gain.min_extent && (gain.long_dims >> d & 1))
        return NULL;
      if ((gain.dims >> d & 1) && __builtin_mul_overflow (work, trips, &work))
        work = INT64_MAX;
    }
  if (work < gain.min_work || !is_hot (nest->scop, gain.stmt))
    return NULL;
  VEC_PUSH (nest->job->arena, nest->schedule->gains, gain);
  return &nest->schedule->gains.at[nest->schedule->gains.n - 1];
}

struct gain *
expect_gain (const struct nest *nest, enum gain_kind kind, int i,
             unsigned dims, unsigned long_dims)
{
  const struct statement *stmt = nest_statement (nest, i);
  int64_t in_l2 = nest->job->target.l2_bytes / type_bytes (stmt->target->type);
  struct gain gain = { kind, stmt, dims, long_dims, 4096, 16, NULL };
  if (kind == GAIN_REGISTER_TILES)
    gain.min_work = 8192, gain.min_extent = 6;
  else if (kind == GAIN_FUSION)
    gain.min_work = 2 * in_l2;
  else if (kind == GAIN_TIME_TILES)
    gain.min_work = 8 * in_l2, gain.min_extent = 4;
  else if (kind == GAIN_CACHE_TILES)
    gain.min_work = in_l2 / 2;

  /* Blocks pay only once their products outweigh their panels.  */
  if (nest->n_blocks > 0 && kind != GAIN_REGISTER_TILES)
    return NULL;
  if (nest->n_blocks > 0)
    {
      gain.min_extent = MIN_BLOCKED_EXTENT;
      gain.min_work = (int64_t)MIN_BLOCKED_EXTENT * MIN_BLOCKED_EXTENT
                      * MIN_BLOCKED_EXTENT;
    }

  return expect_work (nest, gain);
}

/* Whether GCC, on its own, would leave the innermost loop of STMT scalar.  */
static bool
stays_scalar (const struct nest *nest, const struct statement *stmt)
{
  if (!nest->job->target.vectorises || stmt->is_interior || stmt->reloads
      || (nest->tried & TRIED_SPLIT))
    return true;
  int written = 0, accessed = 0;
  FOR_EACH (array, nest->scop->arrays)
    {
      int writes = 0, accesses = 0;
      FOR_EACH (access, array->accesses)
        if (array_is_in_memory (array)
            && common_depth (access->stmt, stmt) == stmt->depth
            && access_stride (access, stmt->depth - 1) != STRIDE_NONE)
          writes |= access->is_write, accesses = 1;
      written += writes;
      accessed += accesses;
    }
  return written * (accessed - written) + written * (written - 1) / 2
         > GCC_MAX_ALIAS_CHECKS;
}

void
assess_inner_loop (const struct nest *nest, const struct row *row)
{
  bool is_parallel = row_is_parallel (nest, row);
  const struct nest *whole = nest_of_scop (nest->schedule);
  FOR_EACH_BIT (i, nest->members)
    {
      const struct statement *stmt = nest_statement (nest, i);
      int dim = row->of[i].dim, last = stmt->depth - 1;
      unsigned all = (1u << stmt->depth) - 1;
      if (dim < 0 || stmt->depth < 2)
        continue;
      if (dim != last
          && statement_cost (whole, i, dim) + COST_CARRIED
                 <= statement_cost (whole, i, last))
        expect_gain (nest, GAIN_INTERCHANGE, i, all, 1u << dim);
      else if (is_parallel && suits_vectors (nest, i, dim)
               && !only_moves (stmt->value) && stays_scalar (nest, stmt))
        expect_gain (nest, GAIN_VECTORS, i, all, 1u << dim);
    }
}
