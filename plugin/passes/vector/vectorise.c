/* The vectoriser: any loop whose iterations are independent, whatever its body
   holds.  Each lane does the operations of one iteration in their order, and
   so gets the same bits.  The iterations that fill no vector stay scalar,
   unless masks are cheap.  */

#include "passes/vector/widen.h"

#include "ir/poly.h"

#include <stdlib.h>

enum
{
  /* Code with a masked store, or with more nodes than this, is skipped if all
     its lanes are idle.  */
  MAX_UNSKIPPED_SIZE = 40,

  /* No larger inner loop is unrolled.  */
  MAX_UNROLLED_SIZE = 1500
};

void
open_scope (struct widener *w, struct scope *scope, stmt_vec *block,
            struct expr *mask)
{
  *scope = (struct scope){ .outer = w->scope,
                           .block = block,
                           .mask = mask,
                           .values.arena = w->job->arena };
  for (int i = 0; w->scope && i < w->scope->known.n; i++)
    VEC_PUSH (w->ir->arena, scope->known, w->scope->known.at[i]);
  w->scope = scope;
}

void
close_scope (struct widener *w)
{
  start_statement (w, NULL);
  w->scope = w->scope->outer;
}

void
start_statement (struct widener *w, const struct stmt *stmt)
{
  w->scope->values = (struct memo){ .arena = w->job->arena };
  flush_stores (w, stmt);
}

struct expr *
hold (struct widener *w, const char *hint, struct expr *value)
{
  struct expr *var = ir_new_var (w->ir, VAR_SCALAR, value->type, hint);
  emit_assign (w->scope->block, var, value)->origin = w->origin;
  return var;
}

struct expr *
narrowed_mask (struct widener *w, struct expr *test)
{
  test = mask_for (test, w->mask_bits);
  return hold (w, "mask",
               w->scope->mask ? expr_and (w->scope->mask, test) : test);
}

struct survey
{
  const struct widener *w;
  int size;
  bool needs_lane, stores;
};

static void
survey_stmt (const struct stmt *stmt, void *data)
{
  struct survey *s = data;
  s->needs_lane |= stmt->kind == STMT_FOR || stmt->settles;
  s->stores |= stmt->kind == STMT_ASSIGN && stmt->target->op == OP_LOAD;
  for (int i = 0; i < 2; i++)
    {
      const struct expr *e = i ? stmt->target : stmt->value;
      s->size += e ? e->size : 0;
      s->needs_lane |= e && needs_active_lane (s->w, e);
    }
}

static struct survey
survey_block (const struct widener *w, const stmt_vec *block)
{
  struct survey s = { .w = w };
  FOR_EACH (stmt, *block)
    walk_stmt (stmt, survey_stmt, &s);
  return s;
}

static void widen_stmt (struct widener *w, const struct stmt *stmt);

/* Emit into BLOCK the statements of BODY for the lanes of MASK.  Those for
   which IS_SERIAL is set, unless it is null, run lane by lane.  */
static void
widen_block (struct widener *w, stmt_vec *block, const stmt_vec *body,
             struct expr *mask, const bool *is_serial)
{
  struct scope scope;
  open_scope (w, &scope, block, mask);
  FOR_EACH (stmt, *body)
    {
      if (stmt->kind != STMT_FOR)
        note_sure (w, stmt->value);
      if (stmt->kind == STMT_ASSIGN)
        note_sure (w, stmt->target);
    }
  for (int at = 0, end; at < body->n; at = end)
    {
      for (end = at; is_serial && end < body->n && is_serial[end];)
        end++;
      if (end > at)
        emit_serially (w, &(stmt_vec){ body->at + at, end - at });
      else
        widen_stmt (w, body->at[end++]);
    }
  close_scope (w);
}

static void
widen_assignment (struct widener *w, const struct stmt *stmt)
{
  struct expr *target = stmt->target, *value = stmt->value,
              *mask = w->scope->mask;
  if (target->op == OP_LOAD)
    {
      widen_store (w, target, widen (w, value));
      return;
    }
  if (is_varying (&w->variation, target))
    {
      bool is_only = count_assignments (&w->variation, target) == 1;
      target = vector_for (w, target);
      value = expr_convert (target->type, widen (w, value));
      if (mask && !is_only)
        value = expr_blend (mask, value, target);
      else if (mask)
        pass_on_quietness (w, value, target);
    }
  else if (mask)
    value = speculated (value);
  emit_assign (w->scope->block, target, value)->origin = stmt->origin;
}

/* Whether TEST only keeps integers within invariant limits.  */
static bool
checks_range (const struct widener *w, const struct expr *test)
{
  if (test->op == OP_AND)
    return checks_range (w, test->arg[0]) && checks_range (w, test->arg[1]);
  return (test->op == OP_LT || test->op == OP_LE)
         && is_integer (test->arg[0]->type)
         && !(is_varying (&w->variation, test->arg[0])
              && is_varying (&w->variation, test->arg[1]));
}

static bool
has_scattered_access (const struct widener *w, const struct stmt *stmt)
{
  expr_vec accesses = { 0 };
  FOR_EACH (inner, stmt->body)
    list_accesses (inner, &accesses);
  FOR_EACH (load, accesses)
    if (!is_contiguous (w, load))
      return true;
  return false;
}

/* Whether STMT, an IF, is worth a copy without masks.  That is so if it only
   skips a diagonal, or the indices that would take a gather out of bounds.  */
static bool
is_seldom_divergent (const struct widener *w, const struct stmt *stmt)
{
  const struct expr *test = stmt->value;
  return !w->scope->mask && !stmt->otherwise.n && !holds_loop (stmt)
         && ((test->op == OP_NE && !(test->traits & DEPENDS_ON_DATA))
             || (test->op == OP_AND && checks_range (w, test)
                 && has_scattered_access (w, stmt)));
}

static void
widen_if (struct widener *w, const struct stmt *stmt)
{
  stmt_vec *block = w->scope->block;
  if (!is_varying (&w->variation, stmt->value))
    {
      struct stmt *choice = emit_with_value (
          block, STMT_IF,
          w->scope->mask ? speculated (stmt->value) : stmt->value);
      widen_block (w, &choice->body, &stmt->body, w->scope->mask, NULL);
      widen_block (w, &choice->otherwise, &stmt->otherwise, w->scope->mask,
                   NULL);
      return;
    }
  struct expr *test = hold (w, "test", widen (w, stmt->value));
  if (is_seldom_divergent (w, stmt))
    {
      struct expr *mask = narrowed_mask (w, test);
      struct stmt *choice
          = emit_with_value (block, STMT_IF, expr_any (expr_not (mask)));
      stmt_vec copy = { 0 };
      emit_replaced (&copy, &stmt->body, 0, NULL, NULL);
      widen_block (w, emit_if (&choice->body, expr_any (mask)), &copy, mask,
                   NULL);
      widen_block (w, &choice->otherwise, &stmt->body, NULL, NULL);
      return;
    }
  for (int i = 0; i < (stmt->otherwise.n ? 2 : 1); i++)
    {
      const stmt_vec *arm = i ? &stmt->otherwise : &stmt->body;
      struct expr *mask = narrowed_mask (w, i ? expr_not (test) : test);
      struct survey s = survey_block (w, arm);
      widen_block (w,
                   s.needs_lane || s.stores || s.size > MAX_UNSKIPPED_SIZE
                       ? emit_if (block, expr_any (mask))
                       : block,
                   arm, mask, NULL);
    }
}

/* Return how many iterations of LOOP, an inner one, walk across a segment in
   each lane.  Unrolled so far, its accesses make records.  */
static int
segment_iterations (const struct widener *w, const struct stmt *loop)
{
  expr_vec accesses = { 0 };
  int64_t stride, most = 1;
  list_accesses (loop, &accesses);
  FOR_EACH (load, accesses)
    if (!is_contiguous (w, load)
        && find_stride (load, range_of (loop)->var, &stride) && stride
        && SEGMENT_BYTES % stride == 0
        && most < SEGMENT_BYTES / llabs (stride))
      most = SEGMENT_BYTES / llabs (stride);
  if (holds_loop (loop) || range_of (loop)->step > 1
      || most * survey_block (w, &loop->body).size > MAX_UNROLLED_SIZE)
    return 1;
  return most < w->lanes ? (int)most : w->lanes;
}

/* Return E with the counter at DATA replaced, and with one spelling for each
   address.  */
static struct expr *
at_iteration (struct expr *e, void *data)
{
  if (e->op != OP_LOAD)
    return expr_substitute (e, data);
  return expr_load (
      e->type, expr_collect (expr_rewrite (e->arg[0], at_iteration, data)),
      (int)e->group);
}

static void
widen_for (struct widener *w, const struct stmt *stmt)
{
  stmt_vec *block = w->scope->block, copy = { 0 }, unrolled = { 0 };
  emit_replaced (&copy, &(stmt_vec){ (struct stmt **)&stmt, 1 }, 0, NULL,
                 NULL);
  struct stmt *loop = copy.at[0];
  struct expr *counter = range_of (loop)->var;
  int factor
      = split_off_dot_products (w, loop) ? 1 : segment_iterations (w, loop);
  for (int i = 0; factor > 1 && i < factor; i++)
    emit_rewritten (
        &unrolled, &stmt->body, at_iteration,
        &(struct substitution){ 1, &counter,
                                (struct expr *[]){ expr_plus (counter, i) } });
  if (factor > 1)
    {
      list_targets (loop, OP_VAR, &w->repeated);
      widen_block (w, &split_off_groups (block, loop, factor)->body, &unrolled,
                   w->scope->mask, NULL);
      w->repeated.n = 0;
    }
  loop->body = (stmt_vec){ 0 };
  loop->simd = SIMD_NEVER;
  loop->unroll = 0;
  widen_block (w, &loop->body, &stmt->body, w->scope->mask, NULL);
  emit_unless_empty (block, loop);
}

/* The lanes that have finished STMT, a WHILE that settles, repeat their last
   pass.  So they need no mask, and end with the right values.  */
static void
widen_while (struct widener *w, const struct stmt *stmt)
{
  struct expr *test = stmt->value, *mask = w->scope->mask;
  if (is_varying (&w->variation, test))
    {
      test = vector_for (w, test);
      test = expr_any (mask ? expr_and (mask, test) : test);
    }
  struct stmt *loop = emit_with_value (w->scope->block, STMT_WHILE, test);
  loop->settles = true;
  widen_block (w, &loop->body, &stmt->body, mask, NULL);
}

static void
widen_stmt (struct widener *w, const struct stmt *stmt)
{
  w->origin = stmt->origin ? stmt->origin : w->origin;
  start_statement (w, stmt);
  if (stmt->kind == STMT_ASSIGN)
    {
      widen_assignment (w, stmt);
      return;
    }
  forget_elements (w, stmt);
  (stmt->kind == STMT_IF ? widen_if
   : stmt->settles       ? widen_while
                         : widen_for) (w, stmt);
  forget_elements (w, stmt);
}

struct verdict
{
  const struct widener *w;
  bool is_possible;
};

static void
judge_stmt (const struct stmt *stmt, void *data)
{
  struct verdict *v = data;
  if (stmt->kind == STMT_FOR)
    v->is_possible &= !is_varying (&v->w->variation, range_of (stmt)->var)
                      && !stmt->lanes && !stmt->copies;
  else
    v->is_possible &= stmt->kind == STMT_ASSIGN || stmt->kind == STMT_IF
                      || (stmt->settles && stmt->value->op == OP_VAR);
}

static bool
can_widen (struct widener *w, stmt_vec *body, bool *is_serial)
{
  struct verdict verdict = { w, true };
  FOR_EACH (stmt, w->loop->body)
    walk_stmt (stmt, judge_stmt, &verdict);
  return verdict.is_possible && find_serial (w, body, is_serial);
}

static void
emit_padded (const struct widener *w, stmt_vec *block, const stmt_vec *code)
{
  if (w->job->target.keeps_flags)
    emit_rewritten (block, code, pad_pairs, NULL);
  else
    emit_all (block, code);
}

/* Emit into BLOCK a loop with W's vectors for whole groups of so many COPIES,
   and leave LOOP with the rest.  */
static struct stmt *
split_off_vectors (const struct widener *w, stmt_vec *block, struct stmt *loop,
                   int copies)
{
  struct range *range = range_of (loop);
  struct expr *last = range->last;
  if (w->counts_iterations)
    range->last = expr_min (
        last, expr_plus (range->first, (int64_t)INT32_MAX * w->lanes - 1));
  struct stmt *vector = split_off_groups (block, loop, w->lanes * copies);
  range_of (vector)->step /= copies;
  vector->has_whole_groups = copies > 1;
  range->last = last;
  return vector;
}

/* Give VECTOR the BODY that W has made, and emit into BLOCK what follows.  */
static void
finish_vector_loop (const struct widener *w, stmt_vec *block,
                    struct stmt *vector, const stmt_vec *body)
{
  emit_all (&vector->body, &w->top);
  emit_padded (w, &vector->body, body);
  vector->lanes = w->lanes;
  vector->slot = w->loop->slot;
  vector->shared = w->accumulators;
  FOR_EACH (var, w->loop->shared)
    expr_vec_add (&vector->shared, var);
  emit_padded (w, block, &w->after);
}

/* Emit into BLOCK the vector loop for W's, whose statements are SCALAR, and
   leave that LOOP with the rest.  If it HAS_TAIL, that includes the vectors
   that fill no group of copies.  */
static void
emit_vector_loop (struct widener *w, stmt_vec *block, struct stmt *loop,
                  const stmt_vec *scalar, const bool *is_serial, bool has_tail)
{
  stmt_vec body = { 0 };
  widen_block (w, &body, scalar, NULL, is_serial);
  peel_until_settled (w, block, loop);
  emit_all (block, &w->ahead);
  int copies = w->serial.n || w->serial_stores.n ? 1 : loop->copies;
  struct stmt *vector
      = split_off_vectors (w, block, loop, has_tail && copies ? copies : 1);
  vector->copies = copies;
  finish_vector_loop (w, block, vector, &body);
}

/* Emit into BLOCK all that is left of W's loop, in vectors of which the last
   may have spare lanes.  */
static void
emit_tail (struct widener *w, stmt_vec *block, const stmt_vec *scalar)
{
  const struct range *range = range_of (w->loop);
  stmt_vec body = { 0 };
  start_tail (w);
  widen_block (w, &body, scalar, NULL, NULL);
  emit_all (block, &w->ahead);
  struct stmt *vector
      = emit_for (block, range->var, range->first, range->last);
  range_of (vector)->step = w->lanes;
  vector->copies = 1;
  finish_vector_loop (w, block, vector, &body);
}

/* Note in DATA the widest operands that E compares, if they are data.  */
static struct expr *
note_comparison (struct expr *e, void *data)
{
  int *bits = data;
  if (op_is_comparison (e->op) && (e->traits & DEPENDS_ON_DATA)
      && e->arg[0]->type.kind != KIND_BOOL && e->arg[0]->type.bits > *bits)
    *bits = e->arg[0]->type.bits;
  return NULL;
}

/* Return the width of each lane of the masks of LOOP.  They are dear to
   narrow, so they are no wider than what its tests compare.  */
static int
choose_mask_bits (const struct target *target, const struct stmt *loop)
{
  int compared = 0, least = 8 * SEGMENT_BYTES / loop->lanes,
      bits = 8 * target->real_vector_bytes / loop->lanes;
  visit_stmts (&loop->body, note_comparison, &compared);
  if (compared && compared < bits)
    bits = compared < least ? least : compared;
  return bits < 8 ? 8 : bits > 64 ? 64 : bits;
}

static struct widener
new_widener (struct job *job, const struct stmt *loop)
{
  struct widener w = { .job = job,
                       .ir = job->ir,
                       .loop = loop,
                       .lanes = loop->lanes,
                       .mask_bits = choose_mask_bits (&job->target, loop),
                       .variation = find_variation (loop),
                       .vectors.arena = job->arena,
                       .quiet.arena = job->arena };
  list_targets (loop, OP_LOAD, &w.stores);
  return w;
}

/* Emit into BLOCK the iterations of LOOP that go in vectors, and leave it with
   the others.  Return whether there may be any.  */
static bool
emit_vectors (struct job *job, stmt_vec *block, struct stmt *loop)
{
  unmask_stores (job, &loop->body);
  struct widener w = new_widener (job, loop);
  bool *is_serial = NEW_ARRAY (job->arena, bool, loop->body.n);
  stmt_vec scalar = { 0 };
  emit_replaced (&scalar, &loop->body, 0, NULL, NULL);
  if (!can_widen (&w, &scalar, is_serial))
    {
      /* A loop that stays scalar after all is slower than was estimated.  */
      if (!job->options->force)
        decline_because (
            job, REASON_NO_GAIN, NO_ORIGIN,
            (struct cause){
                .text = "the loop that would gain cannot be put in vectors" });
      return true;
    }
  bool has_tail = can_mask_tail (&w);
  emit_vector_loop (&w, block, loop, &scalar, is_serial, has_tail);
  if (has_tail)
    {
      w = new_widener (job, loop);
      emit_tail (&w, block, &loop->body);
    }
  return !has_tail;
}

static void
vectorise_loop (struct job *job, stmt_vec *block, struct stmt *loop,
                const struct stmt *owner)
{
  (void)owner;
  if (loop->lanes > 1)
    {
      if (!emit_vectors (job, block, loop))
        return;
      loop->lanes = 0;
      loop->copies = 1;
    }
  emit_unless_empty (block, loop);
}

void
vectorise_loops (struct job *job, struct kernel *kernel)
{
  rewrite_loops (job, kernel, vectorise_loop);
}
