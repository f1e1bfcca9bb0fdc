/* Finding the grid of a product, its operands and the shape of its tiles.  */

#include "schedule/product.h"

#include "schedule/gain.h"

#include <isl/ilp.h>
#include <string.h>

enum
{
  MAX_OPERANDS_PER_SIDE = 27,
  MAX_UPDATE_OPERATIONS = 120,

  /* More of one side than this come from the panel for each use.  */
  MAX_LIVE_OPERANDS = 2,

  /* With fewer rows, or updates of each result, packing does not pay.  */
  MIN_ROWS = 4,
  MIN_UPDATES = 4,

  ROW_BLOCK = 480,

  /* GCC may leave the other lanes of a shorter vector to raise flags.  */
  MIN_VECTOR_BYTES = 16,

  /* How much of the first reduced counter to pack, if there are more.  */
  NESTED_DEPTH_BLOCK = 16
};

/* Whether the vector form of E's operation exists, and cannot trap for an
   integer.  */
static bool
has_vector_form (const struct expr *e)
{
  switch (e->op)
    {
    case OP_DIV:
      return e->type.kind == KIND_REAL;
    case OP_SHL:
    case OP_SHR:
      return same_type (e->arg[0]->type, e->arg[1]->type)
             || e->arg[1]->op == OP_CONST;
    case OP_CONVERT:
      return (e->type.kind == KIND_REAL && e->arg[0]->type.kind == KIND_REAL)
             || (is_integer (e->type) && is_integer (e->arg[0]->type)
                 && e->type.bits == e->arg[0]->type.bits);
    case OP_CALL:
      return e->callee->vector_form != VECTOR_NONE
             && e->callee->errno_effect == ERRNO_UNTOUCHED
             && e->type.kind == KIND_REAL;
    case OP_REM:
    case OP_FLOOR_DIV:
      return false;
    default:
      return (e->op >= OP_ADD && e->op <= OP_NE)
             || (e->op >= OP_NOT && e->op <= OP_SELECT);
    }
}

/* Whether E is evaluated whenever TEST is, or else is harmless.  Lanes cannot
   skip what they do not need.  */
static bool
is_speculable (const struct expr *e, const struct expr *test,
               const struct expr *target)
{
  if (!(e->traits & (MAY_TRAP | HAS_SCALAR)) || e == target
      || always_evaluates (test, e))
    return true;
  if (e->op == OP_LOAD || e->op == OP_VAR || e->op == OP_CALL
      || (e->traits & HAS_DIVISION)
      || (e->op != OP_SELECT && e->op != OP_NEG && e->op != OP_ABS
          && e->arg[0]->type.kind == KIND_REAL))
    return false;
  for (int i = 0; i < e->n_args; i++)
    if (!is_speculable (e->arg[i], test, target))
      return false;
  return true;
}

/* Whether P's vectors can hold values of TYPE.  Reals may mix widths.  */
static bool
fits_lanes (const struct product *p, struct type type)
{
  struct type result = p->assignment->target->type;
  int bytes = p->lanes * type_bytes (type);
  return type.bits == result.bits
             ? type.kind != KIND_POINTER
             : type.kind == KIND_REAL && result.kind == KIND_REAL
                   && bytes >= MIN_VECTOR_BYTES && bytes <= p->vector_bytes;
}

/* Find the operands of E, a part of P's update: its largest parts that are
   the same along one side.  Return how many operations are left above them,
   or a huge number if those cannot run on vectors.  */
static int
find_operands (struct product *p, struct expr *e)
{
  struct expr *target = p->assignment->target;
  if (e == target)
    return 0;
  bool fits = fits_lanes (p, e->type);
  unsigned dims = expr_dims (p->stmt, e);
  if (e->type.kind != KIND_BOOL && !expr_contains (e, target))
    {
      if (e->n_args == 0 && !dims && !(e->traits & HAS_SCALAR)
          && (fits || e->op == OP_CONST))
        return 0;
      for (int s = ROWS; fits && s < SIDES; s++)
        if (!(dims >> p->side[!s].dim & 1))
          {
            expr_vec_add (&p->side[s].operands, e);
            p->side[s].dims |= dims;
            return 0;
          }
    }
  if (!has_vector_form (e) || (!fits && e->type.kind != KIND_BOOL)
      || (op_is_comparison (e->op)
          && e->arg[0]->type.bits != target->type.bits)
      || (e->op == OP_SELECT && e->type.bits != target->type.bits))
    return MAX_UPDATE_OPERATIONS;

  int operations = e->op != OP_BARRIER && e->op != OP_CONVERT;

  for (int i = 0; i < e->n_args && operations < MAX_UPDATE_OPERATIONS; i++)
    operations += i >= eager_operands (e)
                          && !is_speculable (e->arg[i], e->arg[0], target)
                      ? MAX_UPDATE_OPERATIONS
                      : find_operands (p, e->arg[i]);
  return operations;
}

static bool
has_grid (struct product *p, int row_dim, int lane_dim)
{
  p->side[ROWS] = (struct side){ .product = p, .dim = row_dim };
  p->side[LANES] = (struct side){ .product = p, .dim = lane_dim };
  p->operations = find_operands (p, p->update);
  if (p->operations >= MAX_UPDATE_OPERATIONS)
    return false;
  if (p->test)
    {
      expr_vec_add (&p->side[ROWS].operands, p->test);
      p->side[ROWS].dims |= expr_dims (p->stmt, p->test);
      if (p->side[ROWS].dims >> lane_dim & 1)
        return false;
    }
  for (const struct side *side = p->side; side < p->side + SIDES; side++)
    if (!(side->dims >> side->dim & 1)
        || side->operands.n > MAX_OPERANDS_PER_SIDE)
      return false;
  return true;
}

/* Whether STMT reads, for all values of counter DIM, one element of ARRAY,
   which is made of its results.  The recurrence then runs along DIM.  */
static bool
feeds_back (const struct statement *stmt, const struct array *array, int dim)
{
  FOR_EACH (access, stmt->accesses)
    if (access->array == array && !(access_dims (access) >> dim & 1))
      return true;
  return false;
}

/* Return how well counter DIM suits the lanes: best where the results, or
   what is made of them later, are contiguous.  */
static int
lane_merit (const struct statement *stmt, int dim)
{
  const struct access *write = sole_assignment (stmt)->write;
  const struct array *results = write->array;
  if (results->kind != ARRAY_SCALAR)
    return STRIDE_LONG - access_stride (write, dim);
  int merit = 0;
  FOR_EACH (use, results->accesses)
    if (use->stmt != stmt && !use->is_write)
      {
        const struct access *made = last_assignment (use->stmt)->write;
        enum stride stride = access_stride (made, dim);
        merit += stride == STRIDE_NONE ? -1 : (int)(STRIDE_LONG - stride);
        merit -= feeds_back (stmt, made->array, dim);
      }
  return merit;
}

/* Return how much of a tile of WIDTH a side of TRIPS fills, in percent.  */
static int
fill (int64_t trips, int width)
{
  return trips > 100 * width
             ? 100
             : (int)(100 * trips / ((trips + width - 1) / width * width));
}

/* Return how many operands of SIDE are live at once.  Those of a chain such as
   "x + a * b + c * d" go one link at a time.  */
static int
count_live_operands (const struct side *side)
{
  const struct product *p = side->product;
  int most = 1;
  for (int i = 0; i < p->update->n_args; i++)
    if (!expr_contains (p->update->arg[i], p->assignment->target))
      {
        int n = 0;
        FOR_EACH (operand, side->operands)
          n += expr_contains (p->update->arg[i], operand);
        most = n > most ? n : most;
      }
  return most < MAX_LIVE_OPERANDS ? most : MAX_LIVE_OPERANDS;
}

/* Choose the sides of P among the counters in RESULT_DIMS.  */
static bool
choose_grid (struct product *p, const struct nest *nest, unsigned result_dims)
{
  int64_t trips[MAX_DEPTH];
  FOR_EACH_BIT (d, result_dims)
    trips[d] = max_trips (nest, p->stmt->id, d);

  int best_row = -1, best_lane = -1, best_score = INT32_MIN;
  FOR_EACH_BIT (lane, result_dims)
    FOR_EACH_BIT (row, result_dims & ~(1u << lane))
      {
        int score = fill (trips[lane], p->lanes)
                    + 10 * lane_merit (p->stmt, lane)
                    + (trips[row] < 4 * MIN_ROWS ? -20 : 0);
        if (trips[row] >= MIN_ROWS && trips[lane] >= p->lanes
            && score >= best_score && has_grid (p, row, lane))
          best_row = row, best_lane = lane, best_score = score;
      }
  if (best_row < 0 || !has_grid (p, best_row, best_lane))
    return false;

  /* Two vectors a row, and as many rows as leave room for the operands.  */
  int registers = nest->job->target.vector_registers;
  int vectors = trips[best_lane] <= p->lanes ? 1 : registers >= 32 ? 3 : 2;
  int rows = (registers - vectors * count_live_operands (&p->side[LANES])
              - count_live_operands (&p->side[ROWS]) - 1)
             / vectors;
  rows = rows > 8 ? 8 : rows < 2 ? 2 : rows;
  while (rows > 2
         && rows * vectors * p->operations > 2 * MAX_UPDATE_OPERATIONS)
    rows--;
  p->side[ROWS].width = trips[best_row] < rows ? (int)trips[best_row] : rows;
  p->side[LANES].width = vectors * p->lanes;
  for (struct side *side = p->side; side < p->side + SIDES; side++)
    side->bytes = operand_offset (side, side->operands.n);
  return true;
}

static int
round_down (int64_t value, int multiple)
{
  return value < multiple ? multiple : (int)(value / multiple * multiple);
}

int
operand_offset (const struct side *side, int i)
{
  int offset = 0;
  for (int k = 0; k < i; k++)
    offset += side->operands.at[k] == side->product->test
                  ? type_bytes (test_bits_type (side->product))
                  : side->width * type_bytes (side->operands.at[k]->type);
  return offset;
}

/* A panel of rows stays in the first cache while a block of lanes streams
   past it from the second.  */
static void
choose_blocks (struct product *p, const struct nest *nest)
{
  const struct target *target = &nest->job->target;
  struct side *rows = &p->side[ROWS], *lanes = &p->side[LANES];
  int depth = round_down (target->l1_bytes * 3 / 8 / rows->bytes, 8);
  p->depth_block = is_single (p->reduced) ? depth : NESTED_DEPTH_BLOCK;
  lanes->block = round_down ((int64_t)target->l2_bytes / 2 * lanes->width
                                 / (depth * lanes->bytes),
                             lanes->width);
  rows->block = round_down (ROW_BLOCK, rows->width);

  for (struct side *side = p->side; side < p->side + SIDES; side++)
    {
      int64_t first = 0;
      take_integer (
          isl_set_dim_min_val (isl_set_copy (p->stmt->domain), side->dim),
          &first);
      side->origin
          = first > -side->width && first < side->width ? (int)first : 0;
    }
}

/* Neither side's copy needs the other's counter.  Further counters that the
   rows do not need go inside their copy.  */
static void
find_unused_dims (struct product *p, const struct member *member)
{
  struct side *rows = &p->side[ROWS], *lanes = &p->side[LANES];
  rows->unused_dims = 1u << lanes->dim;
  lanes->unused_dims = 1u << rows->dim;
  FOR_EACH_BIT (d, member->free_dims & ~p->reduced & ~rows->dims
                       & ~rows->unused_dims)
    if (!p->test
        && is_separable (member->domain, 1u << d,
                         member->free_dims & ~(1u << d)))
      rows->unused_dims |= 1u << d;
}

/* Whether each operand of SIDE is contiguous along it.  */
static bool
is_contiguous (const struct side *side)
{
  FOR_EACH (access, side->product->stmt->accesses)
    FOR_EACH (operand, side->operands)
      if (expr_contains (operand, access->ref)
          && access_stride (access, side->dim) == STRIDE_LONG)
        return false;
  return true;
}

/* Return how many instructions E takes, as a part of an update of P.  A
   product of integers takes two, and one of reals may be fused with a sum.
   The parts in DONE are paid for already.  */
static int
count_instructions (const struct product *p, const struct target *target,
                    struct expr *e, expr_vec *done)
{
  if (e->n_args == 0 || e == p->assignment->target || expr_vec_has (done, e)
      || expr_vec_has (&p->side[ROWS].operands, e)
      || expr_vec_has (&p->side[LANES].operands, e))
    return 0;
  bool is_real = e->type.kind == KIND_REAL;
  int count = e->op == OP_MUL ? (is_real ? !target->may_contract : 2)
              : e->op == OP_DIV
                  ? 12
                  : e->op != OP_BARRIER && (e->op != OP_CONVERT || is_real);
  expr_vec_add (done, e);
  for (int i = 0; i < e->n_args; i++)
    count += count_instructions (p, target, e->arg[i], done);
  return count;
}

/* Whether each result of statement I is updated often enough.  */
static bool
has_reuse (const struct nest *nest, int i, unsigned reduced)
{
  int64_t updates = 1;
  FOR_EACH_BIT (d, reduced)
    {
      int64_t trips = max_trips (nest, i, d);
      if (trips >= MIN_UPDATES)
        return true;
      updates *= trips;
    }
  return updates >= MIN_UPDATES;
}

static bool
computes_in_double (const struct expr *e)
{
  bool does = e->type.kind == KIND_REAL && e->type.bits == 64;
  for (int i = 0; e->op != OP_LOAD && i < e->n_args; i++)
    does = does || computes_in_double (e->arg[i]);
  return does;
}

/* Give P the widest vectors that one of RESULT_DIMS can fill, and its grid.
   Loops get vectors of USUAL bytes.  Results in single precision may be
   computed in double, and then have half as many lanes.  */
static bool
choose_vectors (struct product *p, const struct nest *nest,
                unsigned result_dims, int usual)
{
  int widest = nest->job->target.tile_vector_bytes;
  struct type type = p->assignment->target->type;
  for (int bytes = widest > usual ? widest : usual; bytes >= usual; bytes /= 2)
    {
      p->vector_bytes = bytes;
      p->lanes = bytes / type_bytes (type);
      if (choose_grid (p, nest, result_dims))
        return true;
      p->lanes /= 2;
      if (type.kind == KIND_REAL && type.bits == 32
          && bytes >= 2 * MIN_VECTOR_BYTES && computes_in_double (p->update)
          && choose_grid (p, nest, result_dims))
        return true;
    }
  return false;
}

/* Whether E is the part of a complex product that C has the library work out
   again, if the usual formula gives a NaN.  */
static bool
is_checked_product (const struct expr *e)
{
  return e->op == OP_SELECT && e->arg[1]->op == OP_CALL
         && (strcmp (e->arg[1]->callee->name, "__muldc3") == 0
             || strcmp (e->arg[1]->callee->name, "__mulsc3") == 0)
         && expr_contains (e->arg[0], e->arg[2]);
}

/* Return the sum E with the usual formula for the complex products among its
   terms.  Set *HAS_TARGET if TARGET is a term.  */
static struct expr *
with_usual_products (struct expr *e, const struct expr *target,
                     bool *has_target)
{
  *has_target |= e == target;
  if (e->op != OP_ADD && e->op != OP_SUB)
    return is_checked_product (e) ? e->arg[2] : e;
  struct expr *a = with_usual_products (e->arg[0], target, has_target);
  return expr_binary (e->op, a,
                      with_usual_products (e->arg[1], target, has_target));
}

/* Give P its TEST and its EXACT update.  If one part of a complex product is a
   NaN, then neither is finite, nor is any sum that has either as a term.  */
static void
set_update (struct product *p, struct expr *test, struct expr *exact)
{
  bool is_sum = false;
  struct expr *usual
      = with_usual_products (exact, p->assignment->target, &is_sum);
  p->test = test;
  p->exact_update = exact;
  p->update = is_sum ? usual : exact;
}

/* Whether P reads its result in each instance, or else, unless IS_CERTAIN, in
   each that the data does not rule out.  */
static bool
reads_result (const struct product *p, bool is_certain)
{
  FOR_EACH (access, p->stmt->accesses)
    if (access->ref == p->assignment->target && !access->is_write
        && access->is_certain >= is_certain
        && access->domain == p->stmt->points)
      return true;
  return false;
}

/* Have P make every update, and choose among the values in vectors.  The old
   one is loaded in advance, so it must be sure to be read.  */
static bool
update_always (struct product *p)
{
  const struct assignment *a = p->assignment;
  set_update (p, NULL, expr_select (a->condition, a->value, a->target));
  return reads_result (p, true);
}

/* Have P skip the updates that its operands rule out.  */
static bool
update_if_needed (struct product *p)
{
  const struct assignment *a = p->assignment;
  struct expr *test = a->condition, *value = a->value;
  for (int i = 1; i <= 2 && value->op == OP_SELECT; i++)
    if (value->arg[i] == a->target)
      {
        test = expr_and (test,
                         i == 1 ? expr_not (value->arg[0]) : value->arg[0]);
        value = value->arg[3 - i];
        break;
      }
  set_update (p, test, value);
  return test->op != OP_CONST && !expr_contains (test, a->target)
         && is_single (p->reduced) && always_evaluates (value, a->target)
         && reads_result (p, false);
}

/* Return which row is the widest, among the instances of PRODUCT in DOMAIN. */
static enum widest_row
find_widest_row (const struct product *product, __isl_keep isl_set *domain)
{
  int row = product->side[ROWS].dim;
  unsigned rows = 1u << row, lanes = 1u << product->side[LANES].dim;
  if (is_separable (domain, rows, lanes))
    return WIDEST_ANY;
  for (enum widest_row end = WIDEST_FIRST; end <= WIDEST_LAST; end++)
    {
      isl_map *towards = isl_map_universe (
          isl_space_map_from_set (isl_set_get_space (domain)));
      for (int d = 0; d < product->stmt->depth; d++)
        towards = (d != row              ? isl_map_equate
                   : end == WIDEST_FIRST ? isl_map_order_gt
                                         : isl_map_order_lt) (
            towards, isl_dim_in, d, isl_dim_out, d);
      isl_set *needed
          = isl_set_intersect (isl_set_apply (isl_set_copy (domain), towards),
                               eliminate_dims (isl_set_copy (domain), lanes));
      if (take_set_is_subset (needed, isl_set_copy (domain)))
        return end;
    }
  return WIDEST_NONE;
}

const struct product *
find_product (const struct nest *nest, int i)
{
  const struct statement *stmt = nest_statement (nest, i);
  const struct target *target = &nest->job->target;
  const struct assignment *a = last_assignment (stmt);
  struct type type = a->target->type;
  unsigned free_dims = nest->member[i]->free_dims;
  unsigned result_dims = free_dims & access_dims (a->write);
  int vector_bytes = type.kind == KIND_REAL ? target->real_vector_bytes
                                            : target->integer_vector_bytes;
  if (result_dims == free_dims || __builtin_popcount (result_dims) < 2
      || vector_bytes < 2 * type_bytes (type) || !target->has_heap
      || type.kind == KIND_BOOL || type.kind == KIND_POINTER
      || a->write->is_opaque || stmt->is_border || !sole_assignment (stmt))
    return NULL;

  struct product *p = NEW (nest->job->arena, struct product);
  p->stmt = stmt;
  p->assignment = a;
  p->reduced = free_dims & ~result_dims;
  FOR_EACH (access, stmt->accesses)
    if (!access->ref)
      return NULL;
  bool is_found = false;
  for (int skips = 0; !is_found && skips < 2; skips++)
    is_found = (skips ? update_if_needed : update_always) (p)
               && has_reuse (nest, i, p->reduced)
               && choose_vectors (p, nest, result_dims, vector_bytes);
  if (!is_found)
    return NULL;
  choose_blocks (p, nest);
  find_unused_dims (p, nest->member[i]);
  if (p->test)
    p->widest_row = find_widest_row (p, nest->member[i]->domain);
  p->instructions
      = count_instructions (p, target, p->update, &(expr_vec){ 0 });
  for (int s = ROWS; s < SIDES; s++)
    p->side[s].is_contiguous = is_contiguous (&p->side[s]);
  return p;
}

const struct product *
with_ragged_rows (struct job *job, const struct product *product)
{
  if (product->test || product->update != product->exact_update
      || !expr_is (product->assignment->condition, true))
    return NULL;
  struct product *p = NEW (job->arena, struct product);
  *p = *product;
  p->is_ragged = true;
  p->test = expr_bool (job->ir, true);
  struct side *rows = &p->side[ROWS];
  rows->product = p->side[LANES].product = p;
  rows->operands = (expr_vec){ 0 };
  FOR_EACH (operand, product->side[ROWS].operands)
    expr_vec_add (&rows->operands, operand);
  expr_vec_add (&rows->operands, p->test);
  rows->bytes = operand_offset (rows, rows->operands.n);
  return p;
}

/* Return the instances in DOMAIN that update the same result as one in
   SOME.  */
static __isl_give isl_set *
same_results (const struct product *product, __isl_keep isl_set *domain,
              __isl_take isl_set *some)
{
  return isl_set_intersect (eliminate_dims (some, product->reduced),
                            isl_set_copy (domain));
}

__isl_give isl_set *
complete_results (const struct product *product, __isl_keep isl_set *domain)
{
  isl_set *range = isl_set_copy (domain);
  for (int s = ROWS; s < SIDES; s++)
    range = isl_set_drop_constraints_involving_dims (range, isl_dim_set,
                                                     product->side[s].dim, 1);
  isl_set *missing
      = isl_set_subtract (same_results (product, range, isl_set_copy (domain)),
                          isl_set_copy (domain));
  isl_set_free (range);
  return isl_set_coalesce (isl_set_subtract (
      isl_set_copy (domain), eliminate_dims (missing, product->reduced)));
}

const struct side *
side_of_copy (__isl_take isl_space *space)
{
  return tuple_user (space);
}
