/* Inspecting the first iteration of an opaque loop.

   One pass finds the ends of each footprint, and from those it follows that no
   written one meets another, and that no two iterations meet within one.  A
   second pass marks the bytes of the work arrays as they are written, to show
   that an iteration reads none that it has not written itself.  */

#include "guard/footprints.h"

enum
{
  ALIGNMENT = 128,

  /* A counted innermost loop may have vectors of so many lanes.  */
  TYPICAL_LANES = 4,

  /* The guess for a loop that has no count, and a limit for any other.  */
  TYPICAL_TRIPS = 16,
  MAX_WORK = 1 << 30,

  /* A work array with more bytes than this for each unit of an iteration's
     work would take too long to inspect.  */
  BYTES_PER_WORK = 64,
  MAX_COPIES_BYTES = 256 << 20
};

static struct expr *
capped (struct expr *work)
{
  return expr_with_int (OP_MIN, work, MAX_WORK);
}

/* Emit into BLOCK the work of the first iteration of LOOP, and return it.
   An exit may be what keeps the source from loading a later bound.  So all is
   guessed once the source *MAY_HAVE_LEFT, in an iteration that this skips.  */
static struct expr *
emit_work (struct job *job, const struct action *loop, stmt_vec *block,
           bool *may_have_left)
{
  struct ir *ir = job->ir;
  bool has_lanes = loop->loop.count != NULL, has_exit = false;
  FOR_EACH (action, loop->body)
    has_lanes &= action->kind != ACTION_LOOP;
  struct expr *work = emit_var (
      block, "work",
      expr_index (ir, 1 + loop->operations / (has_lanes ? TYPICAL_LANES : 1)));
  FOR_EACH (action, loop->body)
    if (action->kind == ACTION_LEAVE && !*may_have_left)
      {
        emit_refusal (job, block, action->guard, ASSUME_NO_EXIT);
        has_exit = true;
      }
    else if (action->kind == ACTION_LOOP)
      {
        stmt_vec *inner
            = *may_have_left ? block : emit_if (block, action->guard);
        struct expr *trips = expr_index (ir, TYPICAL_TRIPS);
        if (action->loop.count && !*may_have_left)
          {
            trips
                = emit_var (inner, "trips", capped (action->loop.iterations));
            inner = emit_if (inner, expr_lt (expr_index (ir, 0), trips));
            emit_assign (inner, action->loop.count, expr_index (ir, 0));
          }
        struct expr *each = emit_work (job, action, inner, may_have_left);
        emit_assign (inner, work,
                     capped (expr_add (work, expr_mul (trips, each))));
      }
  *may_have_left |= has_exit;
  return work;
}

struct expr *
emit_iteration_work (const struct opaque_loop *o, stmt_vec *block)
{
  return emit_work (o->job, o->outer, block, &(bool){ false });
}

/* The bytes from FIRST to before END.  At first there are none.  */
struct ends
{
  struct expr *first, *end;
};

/* What is found of a footprint.  */
struct findings
{
  struct ends all, folded;
  struct expr *slope;
};

struct inspector
{
  const struct opaque_loop *o;
  struct ir *ir;
  struct findings *of;
  struct expr *failed;
  struct copies copies;
};

enum coverage
{
  FIRST_ITERATION,
  BOTH_ENDS,
  EACH_ITERATION
};

/* Return a block within BLOCK for the COVERAGE of the iterations of LOOP.  */
static stmt_vec *
open_loop (stmt_vec *block, const struct action *loop, enum coverage coverage)
{
  block = emit_if (block, loop->guard);
  if (!loop->loop.count)
    return block;
  struct ir *ir = loop->guard->ir;
  struct expr *last
      = emit_var (block, "last", expr_plus (loop->loop.iterations, -1));
  struct expr *turn = new_index (ir, "turn");
  block = &emit_for (block, turn, expr_index (ir, 0),
                     coverage == EACH_ITERATION
                         ? last
                         : expr_with_int (OP_MIN, last, coverage == BOTH_ENDS))
               ->body;
  emit_assign (block, loop->loop.count,
               coverage == BOTH_ENDS ? expr_mul (turn, last) : turn);
  return block;
}

static int
bytes_of (const struct action *access)
{
  return type_bytes (access->ref->type);
}

/* Constant offsets from an address, from LOW to before HIGH.  */
struct reach
{
  int64_t low, high;
};

/* Widen REACH, which is from FROM, to BYTES at ADDRESS.  Return false unless
   that is at a small constant offset.  */
static bool
extend (struct reach *reach, const struct poly *from,
        const struct poly *address, int bytes)
{
  int64_t gap;
  if (!poly_gap (address, from, &gap) || gap < INT32_MIN || gap > INT32_MAX)
    return false;
  reach->low = gap < reach->low ? gap : reach->low;
  reach->high = gap + bytes > reach->high ? gap + bytes : reach->high;
  return true;
}

static void
emit_widening (struct checked *c, struct ends ends, const struct poly *address,
               struct reach reach)
{
  struct expr *at = checked_poly (c, address);
  struct expr *first = checked (c, OP_ADD, at, expr_index (at->ir, reach.low)),
              *end = checked (c, OP_ADD, at, expr_index (at->ir, reach.high));
  emit_assign (c->block, ends.first, expr_min (ends.first, first));
  emit_assign (c->block, ends.end, expr_max (ends.end, end));
}

/* Emit into BLOCK the measuring of access number AT in BODY, together with
   those at constant offsets from it.  Note which are DONE.  */
static void
measure_access (const struct inspector *in, stmt_vec *block,
                const action_vec *body, int at, bool *done)
{
  const struct action *access = body->at[at];
  struct reach all = { 0, 0 }, folded = all;
  for (int k = at; k < body->n; k++)
    {
      const struct action *other = body->at[k];
      struct reach wider = all;
      if (other->footprint == access->footprint
          && other->guard == access->guard
          && extend (&wider, access->address, other->address, bytes_of (other))
          && extend (&folded, access->folded, other->folded, bytes_of (other)))
        {
          all = wider;
          done[k] = true;
        }
    }

  const struct findings *found = &in->of[access->footprint->id];
  struct checked c = { emit_if (block, access->guard), in->failed };
  emit_assign (c.block, found->slope,
               checked_poly (&c, access->footprint->slope));
  emit_widening (&c, found->all, access->address, all);
  if (access->footprint->period)
    emit_widening (&c, found->folded, access->folded, folded);
}

/* Emit into BLOCK the first pass over BODY.  */
static void
measure (const struct inspector *in, stmt_vec *block, const action_vec *body)
{
  bool *done = NEW_ARRAY (in->ir->arena, bool, body->n);
  for (int at = 0; at < body->n; at++)
    {
      const struct action *action = body->at[at];
      if (action->kind == ACTION_LOOP)
        measure (in,
                 open_loop (block, action,
                            action->loop.count && has_extremes_at_ends (action)
                                ? BOTH_ENDS
                                : EACH_ITERATION),
                 &action->body);
      else if (action->kind == ACTION_LEAVE)
        emit_refusal (in->o->job, block, action->guard, ASSUME_NO_EXIT);
      else if (!done[at])
        measure_access (in, block, body, at, done);
    }
}

static struct expr *
exists (struct ends ends)
{
  return expr_lt (ends.first, ends.end);
}

/* Return the number of bytes between ENDS.  */
static struct expr *
width_of (struct checked *c, struct ends ends)
{
  return checked (
      c, OP_ADD, ends.end,
      checked (c, OP_MUL, ends.first, expr_index (ends.end->ir, -1)));
}

static struct expr *
magnitude (struct checked *c, struct expr *e)
{
  return expr_max (e, checked (c, OP_MUL, e, expr_index (e->ir, -1)));
}

/* Emit into BLOCK the test that the ITERATIONS keep apart within F.  Then
   widen its ends to those of them all.

   Two of its accesses differ by less than its width, plus some slopes, plus
   some periods.  That is not zero if the width is at most the slope, and all
   the slopes together are at most a period.  */
static void
sweep (const struct inspector *in, stmt_vec *block, const struct footprint *f,
       struct expr *iterations)
{
  const struct findings *found = &in->of[f->id];
  struct checked c = { emit_if (block, exists (found->all)), in->failed };
  if (f->is_written && !is_work_array (f))
    {
      struct expr *step = magnitude (&c, found->slope);
      struct expr *width
          = width_of (&c, f->period ? found->folded : found->all);
      fail_if (&c, expr_lt (step, width));
      if (f->period)
        {
          struct expr *room = magnitude (&c, checked_poly (&c, f->period));
          fail_if (&c, expr_lt (room, checked (&c, OP_MUL, step, iterations)));
        }
    }
  struct expr *way
      = checked (&c, OP_MUL, found->slope, expr_plus (iterations, -1));
  emit_assign (
      c.block, found->all.first,
      checked (&c, OP_ADD, found->all.first, expr_with_int (OP_MIN, way, 0)));
  emit_assign (
      c.block, found->all.end,
      checked (&c, OP_ADD, found->all.end, expr_with_int (OP_MAX, way, 0)));
}

static struct expr *
meet (struct ends a, struct ends b)
{
  return expr_and (expr_lt (a.first, b.end), expr_lt (b.first, a.end));
}

/* Have C fail if a written footprint meets another, or any meets errno.  */
static void
keep_apart (const struct inspector *in, struct checked *c)
{
  const struct opaque_loop *o = in->o;
  struct ends error = { 0 };
  if (o->region->errno_address)
    {
      error.first = emit_var (c->block, "error",
                              expr_to_index (o->region->errno_address));
      error.end = expr_plus (error.first, ERRNO_BYTES);
    }
  FOR_EACH (f, o->footprints)
    {
      if (error.first)
        fail_if (c, meet (in->of[f->id].all, error));
      FOR_EACH (other, o->footprints)
        if (other->id < f->id && (f->is_written || other->is_written))
          fail_if (c, meet (in->of[f->id].all, in->of[other->id].all));
    }
}

/* Emit into BLOCK the allocation of the copies for THREADS.  Each is as far
   into a cache line as its original.  */
static void
allocate_copies (struct inspector *in, stmt_vec *block, struct expr *work,
                 struct expr *threads)
{
  struct copies *copies = &in->copies;
  struct checked c = start_checked (in->ir, block);
  struct expr *pitch = copies->pitch
      = emit_var (block, "pitch", expr_index (in->ir, 0));
  FOR_EACH (f, in->o->footprints)
    if (is_work_array (f))
      {
        struct ends ends = in->of[f->id].all;
        struct expr *shift = copies->shifts[f->id]
            = emit_var (block, "shift", expr_index (in->ir, 0));
        struct checked inner = { emit_if (block, exists (ends)), c.failed };
        ends.first = expr_with_int (OP_BIT_AND, ends.first, -ALIGNMENT);
        emit_assign (inner.block, shift, wrapping (OP_SUB, pitch, ends.first));
        struct expr *used
            = checked (&inner, OP_ADD, pitch, width_of (&inner, ends));
        emit_assign (inner.block, pitch,
                     expr_with_int (OP_BIT_AND,
                                    checked (&inner, OP_ADD, used,
                                             expr_index (in->ir, ALIGNMENT)),
                                    -ALIGNMENT));
      }
  struct expr *total = checked (&c, OP_MUL, pitch, threads);
  fail_if (&c, expr_lt (expr_index (in->ir, MAX_COPIES_BYTES), total));
  if (!in->o->job->options->force)
    fail_if (&c, expr_lt (expr_times (work, BYTES_PER_WORK), pitch));
  copies->memory
      = emit_heap (in->o->job, &c,
                   wrapping (OP_ADD, total, expr_index (in->ir, ALIGNMENT)));
}

/* Whether an earlier action in BODY has left the bytes of ACCESS marked.  */
static bool
is_redundant (const action_vec *body, const struct action *access)
{
  FOR_EACH (other, *body)
    if (other == access)
      break;
    else if (other->footprint == access->footprint
             && bytes_of (other) >= bytes_of (access)
             && poly_equal (other->address, access->address)
             && expr_implies (access->guard, other->guard))
      return true;
  return false;
}

/* Emit into BLOCK the second pass over BODY, with the first thread's copies
   for the marks.  A write that may not happen counts as a read: it leaves the
   last value unknown unless a certain one comes first.  */
static void
mark (const struct inspector *in, stmt_vec *block, const action_vec *body)
{
  FOR_EACH (action, *body)
    if (!has_work_array (action))
      continue;
    else if (action->kind == ACTION_LOOP)
      mark (in,
            open_loop (block, action,
                       action->loop.count && varies_work_arrays (action)
                           ? EACH_ITERATION
                           : FIRST_ITERATION),
            &action->body);
    else if (!is_redundant (body, action))
      {
        struct type type = scalar_type (KIND_UNSIGNED, 8 * bytes_of (action));
        struct expr *address
            = wrapping (OP_ADD, poly_value (action->address, INDEX_TYPE),
                        in->copies.shifts[action->footprint->id]);
        struct expr *marks = expr_load (
                        type, expr_convert (in->ir->pointer_type, address), 0),
                    *full = expr_int (in->ir, type, -1);
        stmt_vec *inner = emit_if (block, action->guard);
        if (action->kind == ACTION_WRITE && action->is_certain)
          emit_assign (inner, marks, full);
        else
          fail_if (&(struct checked){ inner, in->failed },
                   expr_binary (OP_NE, marks, full));
      }
}

/* Emit into BLOCK the copies of the work arrays, and the second pass.  */
static void
check_work_arrays (struct inspector *in, stmt_vec *block, struct expr *work,
                   struct expr *threads)
{
  struct ir *ir = in->ir;
  struct copies *copies = &in->copies;
  copies->shifts = NEW_ARRAY (ir->arena, struct expr *, in->o->footprints.n);
  allocate_copies (in, block, work, threads);
  struct expr *start = emit_var (
      block, "start",
      expr_add (
          copies->memory,
          expr_with_int (OP_BIT_AND,
                         expr_unary (OP_NEG, expr_to_index (copies->memory)),
                         ALIGNMENT - 1)));
  FOR_EACH (f, in->o->footprints)
    if (is_work_array (f))
      emit_assign (
          block, copies->shifts[f->id],
          wrapping (OP_ADD, copies->shifts[f->id], expr_to_index (start)));

  struct type byte = scalar_type (KIND_UNSIGNED, 8);
  struct expr *at = new_index (ir, "at");
  struct stmt *clear = emit_for (block, at, expr_index (ir, 0),
                                 expr_plus (copies->pitch, -1));
  clear->simd = SIMD_INDEPENDENT;
  emit_assign (&clear->body, expr_load (byte, expr_add (start, at), 0),
               expr_zero (ir, byte));
  mark (in, block, &in->o->outer->body);

  emit_call (emit_if (block, in->failed), "free", 1, &copies->memory);
  emit_refusal (in->o->job, block, in->failed, ASSUME_NO_OVERLAP);
}

static struct ends
emit_no_ends (struct ir *ir, stmt_vec *block)
{
  struct expr *first = emit_var (block, "first", expr_index (ir, INT64_MAX));
  return (struct ends){ first,
                        emit_var (block, "end", expr_index (ir, INT64_MIN)) };
}

struct copies
emit_footprint_checks (const struct opaque_loop *o, stmt_vec *block,
                       struct expr *iterations, struct expr *work,
                       struct expr *threads)
{
  struct ir *ir = o->job->ir;
  struct checked c = start_checked (ir, block);
  struct inspector in
      = { .o = o,
          .ir = ir,
          .of = NEW_ARRAY (ir->arena, struct findings, o->footprints.n),
          .failed = c.failed };
  FOR_EACH (f, o->footprints)
    {
      in.of[f->id].all = emit_no_ends (ir, block);
      in.of[f->id].folded = emit_no_ends (ir, block);
      in.of[f->id].slope = emit_var (block, "slope", expr_index (ir, 0));
    }
  measure (&in, block, &o->outer->body);
  FOR_EACH (f, o->footprints)
    sweep (&in, block, f, iterations);
  keep_apart (&in, &c);
  emit_refusal (o->job, block, c.failed, ASSUME_NO_OVERLAP);
  if (has_work_array (o->outer))
    check_work_arrays (&in, block, work, threads);
  return in.copies;
}
