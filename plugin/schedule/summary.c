/* What one instance of a statement does, as far as its speed goes.  */

#include "schedule/summary.h"

#include "ir/extrema.h"
#include "schedule/scatter.h"
#include "schedule/skips.h"

#include <stdlib.h>

enum
{
  /* Instructions, of which four issue in a cycle.  */
  CALL_INSTRUCTIONS = 60,
  SHORT_CALL_INSTRUCTIONS = 24, /* Of a function such as fmax or round.  */
  COMPOSED_INSTRUCTIONS = 8,    /* The same in vectors.  */
  DIVIDE_INSTRUCTIONS = 30,
  DIVIDE_BY_CONSTANT_INSTRUCTIONS = 5,

  /* GCC interleaves groups of this many elements at the most, with profit.  */
  MAX_GCC_GROUP = 4
};

int
count_accesses (const struct nest *nest)
{
  int count = 0;
  FOR_EACH_BIT (i, nest->members)
    count += nest_statement (nest, i)->accesses.n;
  return count;
}

struct summariser
{
  const struct nest *nest;
  const struct statement *stmt;
  struct summary *summary;
  struct memo dims;          /* Of each expression that has been counted.  */
  const struct expr *target; /* Of the assignment at hand.  */
};

static void
add_operation (struct summariser *s, struct operation op)
{
  struct summary *summary = s->summary;
  summary->instructions += op.instructions;
  for (int k = 0; k < summary->operations.n; k++)
    {
      struct operation *old = &summary->operations.at[k];
      if (old->kind == op.kind && old->dims == op.dims && old->bits == op.bits
          && old->is_conditional == op.is_conditional
          && old->is_extremum == op.is_extremum
          && old->is_pinned == op.is_pinned && old->is_serial == op.is_serial)
        {
          old->instructions += op.instructions;
          old->scalar_surplus += op.scalar_surplus;
          old->count++;
          return;
        }
    }
  op.count = 1;
  VEC_PUSH (s->nest->job->arena, summary->operations, op);
}

static struct operation
classify_call (const struct expr *e, struct operation op)
{
  enum vector_form form = e->callee->vector_form;
  if (form == VECTOR_NONE)
    op.instructions = e->callee->is_instruction ? 2 : CALL_INSTRUCTIONS;
  if (form == VECTOR_COMPOSED)
    {
      op.instructions = COMPOSED_INSTRUCTIONS;
      op.scalar_surplus
          = (e->callee->is_instruction ? 2 : SHORT_CALL_INSTRUCTIONS)
            - op.instructions;
    }
  op.kind = form == VECTOR_NONE   ? OPERATION_SCALAR
            : form == VECTOR_SQRT ? OPERATION_DIVISION
                                  : OPERATION_REAL;
  return op;
}

/* Return OP, filled in with what E itself takes.  */
static struct operation
classify (const struct target *target, const struct expr *e,
          struct operation op)
{
  struct type operand = e->arg[0]->type;
  bool is_real = e->type.kind == KIND_REAL || operand.kind == KIND_REAL;
  op.kind = is_real ? OPERATION_REAL : OPERATION_SIMPLE;
  op.bits = e->type.kind == KIND_BOOL ? operand.bits : e->type.bits;
  op.instructions = 1;
  switch (e->op)
    {
    case OP_CALL:
      return classify_call (e, op);
    case OP_DIV:
    case OP_REM:
    case OP_FLOOR_DIV:
      if (is_real)
        op.kind = OPERATION_DIVISION;
      else if (e->arg[1]->op == OP_CONST)
        op.instructions = DIVIDE_BY_CONSTANT_INSTRUCTIONS;
      else
        op.kind = OPERATION_SCALAR, op.instructions = DIVIDE_INSTRUCTIONS;
      return op;
    case OP_ADD:
    case OP_SUB:
      op.instructions
          = !(is_real && target->may_contract
              && (e->arg[0]->op == OP_MUL || e->arg[1]->op == OP_MUL));
      return op;
    case OP_SELECT:
      op.kind = OPERATION_BRANCH;
      op.bits = e->type.bits;
      return op;
    default:
      op.instructions = e->op != OP_BARRIER && e->op != OP_BITCAST
                        && (e->op != OP_CONVERT || is_real
                            || e->type.bits != operand.bits);
      return op;
    }
}

/* Return the counters on which the value of VAR, a scalar, depends.  If one
   assignment sets it, those may be fewer than it has copies for.  */
static unsigned
dims_of_scalar (struct summariser *s, const struct expr *var)
{
  unsigned dims = expr_dims (s->stmt, var);
  const struct expr *known = *ANSWER (s->nest->job, "scalar dims", var);
  return known ? dims & known->value : dims;
}

static unsigned count (struct summariser *s, struct expr *e,
                       bool is_conditional);

/* Count the parts of the address of LOAD that are more than a stride.  */
static unsigned
count_address (struct summariser *s, struct expr *load, bool is_conditional)
{
  const struct poly *offset = poly_of_index (address_offset (load->arg[0]));
  unsigned dims = count (s, address_base (load->arg[0]), is_conditional);
  for (int i = 0; offset && i < offset->n; i++)
    for (int j = 0; j < offset->term[i].degree; j++)
      {
        struct expr *atom = offset->term[i].atom[j];
        dims
            |= count (s,
                      atom->op == OP_CONVERT && is_integer (atom->arg[0]->type)
                          ? atom->arg[0]
                          : atom,
                      is_conditional);
      }
  return offset ? dims : expr_dims (s->stmt, load);
}

/* Return the counters along which the value of LOAD changes although its
   address need not, because the statement updates its array again and again.
 */
static unsigned
updating_dims (const struct summariser *s, const struct expr *load)
{
  FOR_EACH (access, s->stmt->accesses)
    if (access->is_write && access->ref && access->ref->op == OP_LOAD
        && access->ref->group == load->group)
      return ((1u << s->stmt->depth) - 1) & ~access_dims (access);
  return 0;
}

static bool
sets_errno (const struct expr *e)
{
  return e->op == OP_CALL && e->callee->errno_effect != ERRNO_UNTOUCHED;
}

/* Whether E reads what, for all that GCC knows, a store of its loop changes.
 */
static bool
may_be_clobbered (const struct statement *stmt, const struct expr *e)
{
  FOR_EACH (access, stmt->accesses)
    if (access->ref && access->ref->op == OP_LOAD && !access->is_unaliased
        && expr_contains (e, access->ref))
      return true;
  return stmt->reloads && (e->traits & HAS_PRELOAD);
}

/* Whether GCC can keep E, real arithmetic under a test, from raising flags in
   the other lanes.  */
static bool
can_be_masked (const struct target *target, const struct expr *e)
{
  if (e->op == OP_NEG || e->op == OP_ABS || op_is_comparison (e->op))
    return true;
  return has_mask_registers (target) && e->op != OP_BARRIER
         && e->op != OP_CONVERT;
}

/* Whether GCC leaves a loop scalar that has E, which is OP.  */
static bool
resists_gcc (const struct target *target, const struct expr *e,
             struct operation op)
{
  return op.kind == OPERATION_SCALAR || sets_errno (e)
         || (e->op == OP_CALL && e->callee->vector_form == VECTOR_COMPOSED)
         || (op.is_conditional && target->keeps_flags
             && (op.kind == OPERATION_REAL || op.kind == OPERATION_DIVISION)
             && !can_be_masked (target, e));
}

/* Whether E loads from an array to which the statement of S scatters.  */
static bool
reads_scattered (const struct summariser *s, const struct expr *e)
{
  if (e->op == OP_LOAD)
    return e->group > 0
           && scatters_to (s->stmt, s->nest->scop->arrays.at[e->group - 1]);
  for (int i = 0; (e->traits & HAS_LOAD) && i < e->n_args; i++)
    if (reads_scattered (s, e->arg[i]))
      return true;
  return false;
}

/* Count the operations of E that have not been, and return its counters.  */
static unsigned
count (struct summariser *s, struct expr *e, bool is_conditional)
{
  if (!e->counters && !(e->traits & (HAS_LOAD | HAS_SCALAR | HAS_CALL)))
    return 0;
  void **known = memo_at (&s->dims, e, NULL);
  if (*known)
    return (unsigned)((const struct expr *)*known)->value;

  const struct target *target = &s->nest->job->target;
  struct operation op
      = { .dims = e->counters, .is_conditional = is_conditional };
  if (e->op == OP_LOAD)
    op.dims |= count_address (s, e, is_conditional) | updating_dims (s, e);
  else if (e->op == OP_VAR && e->var->kind == VAR_SCALAR)
    op.dims = dims_of_scalar (s, e);
  else if (e->n_args)
    {
      for (int i = 0; i < e->n_args; i++)
        op.dims
            |= count (s, e->arg[i], is_conditional || i >= eager_operands (e));
      op = classify (target, e, op);
      op.is_extremum
          = e->op == OP_CALL && extremum_op (e, s->target) != OP_CONST;
      op.is_pinned = e->op == OP_CALL
                     && (sets_errno (e) || may_be_clobbered (s->stmt, e));
      op.is_serial = s->target && reads_scattered (s, s->target)
                     && (is_conditional || reads_scattered (s, e));

      /* Vectors do the arithmetic of counters in 32 bits, if at all.  */
      if (expr_is_static (e) && op.bits > 32)
        op.bits = 32;
      add_operation (s, op);
      s->summary->has_pinned_call
          |= op.is_pinned && resists_gcc (target, e, op);
      s->summary->resists_gcc |= resists_gcc (target, e, op) ? op.dims : 0;
    }
  *known = expr_index (e->ir, op.dims);
  return op.dims;
}

static int
count_writes (const struct array *array)
{
  int writes = 0;
  FOR_EACH (access, array->accesses)
    writes += access->is_write;
  return writes;
}

static void
count_assignment (struct summariser *s, const struct assignment *a)
{
  struct job *job = s->nest->job;
  bool is_conditional = !expr_is (a->condition, true);
  s->target = a->target;
  bool is_new = !*memo_at (&s->dims, a->condition, s);
  unsigned dims = count (s, a->condition, false);
  *memo_at (&s->dims, a->condition, s) = s;
  if (is_conditional && is_new)
    add_operation (s, (struct operation){ .kind = OPERATION_BRANCH,
                                          .dims = dims,
                                          .bits = 8,
                                          .instructions = 1 });
  dims |= count (s, a->value, is_conditional);
  if (a->target->op == OP_LOAD)
    count (s, a->target, is_conditional);
  else if (!a->write
           || (count_writes (a->write->array) == 1
               && !a->write->array->is_work_array))
    {
      void **known = ANSWER (job, "scalar dims", a->target);
      *known = expr_index (
          job->ir, dims | (*known ? ((struct expr *)*known)->value : 0));
    }
}

static bool
is_partial (const struct access *access)
{
  return !access->is_certain
         || (access->domain != access->stmt->points
             && !access->stmt->is_border);
}

/* Whether all the data in the subscripts of ACCESS is wide integers, loaded as
   they are.  */
static bool
is_indirect (const struct access *access)
{
  for (int i = 0; access->is_opaque && i < access->offset->n; i++)
    for (int j = 0; j < access->offset->term[i].degree; j++)
      {
        const struct expr *atom = access->offset->term[i].atom[j];
        if (!expr_is_static (atom)
            && (atom->op != OP_LOAD || atom->type.bits < 32))
          return false;
      }
  return access->is_opaque && (access->ref->arg[0]->traits & HAS_LOAD)
         && !is_partial (access);
}

/* Whether ACCESS walks a vector by an increment that is known at run time.  */
static bool
has_increment (const struct access *access)
{
  if (access->is_opaque || access->row || !array_is_in_memory (access->array))
    return false;
  int moving = 0, incremented = 0;
  for (int i = 0; i < access->offset->n; i++)
    {
      const struct term *term = &access->offset->term[i];
      bool moves = false;
      for (int j = 0; j < term->degree; j++)
        moves |= term->atom[j]->counters != 0;
      moving += moves;
      incremented += moves && term->degree == 2;
    }
  return moving == 1 && incremented == 1;
}

static struct reference *
add_reference (struct summariser *s, const struct access *access)
{
  struct arena *arena = s->nest->job->arena;
  FOR_EACH (old, s->summary->references)
    if (old->access->ref == access->ref)
      return old;
  struct reference *r = NEW (arena, struct reference);
  r->access = access;
  r->dims = (access->ref->op == OP_LOAD ? count_address
                                        : count) (s, access->ref, false)
            | (access->is_write ? access_dims (access) : 0);
  r->bytes = type_bytes (access->ref->type);
  r->is_conditional = is_partial (access);
  r->is_indirect = is_indirect (access);
  r->has_increment = has_increment (access);
  r->is_serial = scatters_to (s->stmt, access->array);
  FOR_EACH (other, s->stmt->accesses)
    r->is_index |= is_indirect (other)
                   && expr_contains (other->ref->arg[0], access->ref);
  FOR_EACH (other, access->array->accesses)
    r->is_initialised
        |= other->is_write && other->ref == access->ref && !is_partial (other);
  FOR_EACH_BIT (d, r->dims)
    {
      bool is_regular = true;
      r->stride[d] = stride_in_bytes (access, d, &is_regular);
      r->irregular_dims |= !is_regular << d;
      if (is_regular && r->has_increment)
        s->summary->incremented_dims |= 1u << d;
      else if (!is_regular || r->stride[d] > (int64_t)MAX_GCC_GROUP * r->bytes
               || (r->stride[d] > r->bytes && r->is_conditional))
        s->summary->resists_gcc |= 1u << d;
    }
  VEC_PUSH (arena, s->summary->references, r);
  return r;
}

/* Whether B is at a constant distance from A in each subscript.  If so, set
   GAPS to those.  */
static bool
find_gaps (const struct access *a, const struct access *b, int64_t *gaps)
{
  const struct array *array = a->array;
  int first = a->row ? a->row->array->rank : 0;
  if (a->is_opaque || b->is_opaque)
    return poly_gap (b->offset, a->offset, &gaps[0]);
  for (int k = first; k < array->rank; k++)
    if (!poly_gap (b->subscript[k - first], a->subscript[k - first], &gaps[k]))
      return false;
  return !a->row || find_gaps (a->row, b->row, gaps);
}

/* Compare R, number AT, with the other references to its array.  */
static void
find_neighbours (const struct summary *summary, struct reference *r, int at)
{
  const struct access *a = r->access;
  int64_t low[MAX_RANK] = { 0 }, high[MAX_RANK] = { 0 }, bytes;
  r->leads = true;
  for (int k = 0; k < summary->references.n; k++)
    {
      const struct reference *other = summary->references.at[k];
      const struct access *b = other->access;
      int64_t gaps[MAX_RANK] = { 0 };
      if (b->array != a->array)
        continue;
      if (!find_gaps (a, b, gaps))
        {
          /* Cells share their corners, so each brings about one new node.  */
          r->leads &= k >= at || !r->is_indirect || !other->is_indirect
                      || r->dims != other->dims;
          r->leads_store |= r->is_serial;
          r->has_rival = true;
          continue;
        }
      r->leads &= k >= at;
      r->leads_store |= other->is_written;
      r->neighbours += a->offset && a->row == b->row
                       && poly_gap (a->offset, b->offset, &bytes)
                       && llabs (bytes) < CACHE_LINE;
      for (int d = 0; d < a->array->rank; d++)
        {
          low[d] = gaps[d] < low[d] ? gaps[d] : low[d];
          high[d] = gaps[d] > high[d] ? gaps[d] : high[d];
          r->spread[d] = high[d] - low[d];
        }
    }
}

/* If STMT only skips a diagonal, count it in SUMMARY as if it skipped nothing.
   So it runs, but for a few vectors.  */
static void
ignore_diagonal (struct summary *summary, const struct statement *stmt)
{
  FOR_EACH (a, stmt->body)
    if (a->condition->op != OP_NE || !expr_is_static (a->condition))
      return;
  for (int k = 0; k < summary->operations.n; k++)
    summary->operations.at[k].is_conditional = false;
  FOR_EACH (r, summary->references)
    r->is_conditional = !r->access->is_certain
                        || (r->is_written && !r->is_initialised
                            && array_is_in_memory (r->access->array));
}

/* Whether BODY may perform ACCESS, or IS_SURE to.  */
static bool
performs (const assignment_vec *body, const struct access *access,
          bool is_sure)
{
  bool (*has) (const struct expr *, const struct expr *)
      = is_sure ? always_evaluates : expr_contains;
  FOR_EACH (a, *body)
    if (has (a->condition, access->ref)
        || ((!is_sure || expr_is (a->condition, true))
            && (has (a->value, access->ref) || has (a->target, access->ref))))
      return true;
  return false;
}

static bool
has_kind (const struct summary *summary, enum operation_kind kind)
{
  for (int k = 0; k < summary->operations.n; k++)
    if (summary->operations.at[k].kind == kind)
      return true;
  return false;
}

/* Return the summary of statement I of NEST, if it runs as STEADY does.  */
static const struct summary *
summarise (const struct nest *nest, int i, assignment_vec steady)
{
  struct arena *arena = nest->job->arena;
  const struct statement *stmt = nest_statement (nest, i);
  struct summariser s
      = { nest, stmt, NEW (arena, struct summary), { .arena = arena }, NULL };
  assignment_vec *body = &s.summary->body;
  *body = steady;
  bool settles = body->at != stmt->body.at;
  FOR_EACH (a, *body)
    count_assignment (&s, a);
  FOR_EACH (access, stmt->accesses)
    if (access->ref && (!settles || performs (body, access, false)))
      {
        struct reference *r = add_reference (&s, access);
        r->is_conditional &= !(settles && performs (body, access, true));
        *(access->is_write ? &r->is_written : &r->is_read) = true;
        s.summary->window_dims |= find_windows (nest, access);
      }
  for (int d = 0; d < stmt->depth && !stmt->is_last_value; d++)
    s.summary->window_dims |= is_window (stmt->loops[d]) << d;

  /* A loop that has absorbed the one over its tiles is as long as both.  */
  for (int d = 0; d < stmt->depth; d++)
    if (stmt->tile[d].size)
      s.summary->window_dims &= ~(1u << stmt->tile[d].dim);
  for (int at = 0; at < s.summary->references.n; at++)
    find_neighbours (s.summary, s.summary->references.at[at], at);
  ignore_diagonal (s.summary, stmt);
  s.summary->sums_differences = sums_differences (body);
  s.summary->slp_lanes
      = has_kind (s.summary, OPERATION_SCALAR) || s.summary->has_pinned_call
            ? 1
            : slp_lanes (&nest->job->target, body);
  return s.summary;
}

/* A statement needs to know the scalars of those before it.  */
const struct summary *
summary_of (const struct nest *nest, int i)
{
  const struct summary **summaries = nest->summaries;
  for (int k = 0; !summaries[i]; k++)
    if (!summaries[k])
      summaries[k]
          = summarise (nest, k, steady_body (nest, nest_statement (nest, k)));
  return summaries[i];
}

const struct summary *
summary_assuming (const struct nest *nest, int i, struct expr *test)
{
  assignment_vec body = copy_body (&summary_of (nest, i)->body);
  expr_vec conjuncts = { 0 };
  expr_conjuncts (test, &conjuncts);
  FOR_EACH (a, body)
    FOR_EACH (conjunct, conjuncts)
      a->condition
          = expr_replace (a->condition, conjunct, expr_bool (test->ir, true));
  return summarise (nest, i, body);
}

bool
has_scalar_operation (const struct nest *nest, int i)
{
  return has_kind (summary_of (nest, i), OPERATION_SCALAR);
}

bool
is_total (const struct nest *nest, int i)
{
  const struct statement *stmt = nest_statement (nest, i);
  return reduction_op (nest->job, stmt) != REDUCTION_NONE
         && expr_is (last_assignment (stmt)->condition, true)
         && !(access_dims (last_assignment (stmt)->write)
              & nest->member[i]->free_dims);
}

bool
suits_vectors_at_unit_increments (const struct nest *nest, int i, int dim)
{
  const struct statement *stmt = nest_statement (nest, i);
  const struct target *target = &nest->job->target;
  return (last_assignment (stmt)->target->type.kind == KIND_REAL
              ? target->real_vector_bytes
              : target->integer_vector_bytes)
         && !stmt->is_border
         && !(summary_along (nest, i, dim)->resists_gcc >> dim & 1);
}

bool
suits_vectors (const struct nest *nest, int i, int dim)
{
  return suits_vectors_at_unit_increments (nest, i, dim)
         && !(summary_along (nest, i, dim)->incremented_dims >> dim & 1);
}
