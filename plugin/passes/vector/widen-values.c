/* Expressions in vectors.

   Arithmetic on a quiet NaN raises no flag, and gives a quiet NaN.  So the
   operands of each chain have such NaNs in their idle lanes, in place of what
   may be signalling ones.  Comparisons and conversions get zeros there.  */

#include "passes/vector/widen.h"

#include "ir/poly.h"

#include <stdlib.h>

enum
{
  MAX_SLOPE = 1 << 20
};

struct type
wide_type (const struct widener *w, struct type type)
{
  if (type.kind == KIND_BOOL)
    type.bits = (uint8_t)w->mask_bits;
  if (type.kind == KIND_POINTER)
    type.kind = KIND_UNSIGNED;
  return with_lanes (type, w->lanes);
}

static struct expr *
wrap_operation (struct expr *e, void *data)
{
  if (e->op == OP_LOAD || e->n_args == 0)
    return e;
  if (e->type.kind != KIND_SIGNED
      || (e->op > OP_MUL && e->op != OP_NEG && e->op != OP_ABS))
    return NULL;
  struct expr *args[MAX_OPERANDS];
  for (int i = 0; i < e->n_args; i++)
    args[i] = expr_convert (scalar_type (KIND_WRAPPING, e->type.bits),
                            expr_rewrite (e->arg[i], wrap_operation, data));
  return expr_convert (e->type, expr_rebuild (e, args));
}

struct expr *
speculated (struct expr *e)
{
  return expr_rewrite (e, wrap_operation, NULL);
}

/* Return the scalar E as a lane of a vector holds it.  A bool is a number.  */
static struct expr *
as_lane (const struct widener *w, struct expr *e)
{
  struct type type = with_lanes (wide_type (w, e->type), 1);
  if (type.kind == KIND_BOOL)
    type.kind = KIND_SIGNED;
  return expr_convert (type, e);
}

/* Return the vector for scalars of TYPE, given that of their lanes.  */
static struct expr *
from_lanes (struct type type, struct expr *vector)
{
  return type.kind == KIND_BOOL ? expr_binary (
             OP_NE, vector, expr_zero (vector->ir, vector->type))
                                : vector;
}

static struct expr *
broadcast (const struct widener *w, struct expr *e)
{
  return from_lanes (e->type,
                     expr_splat (as_lane (w, speculated (e)), w->lanes));
}

/* Return lane NUMBER of VECTOR, as a scalar of TYPE.  */
static struct expr *
lane_of (struct type type, struct expr *vector, int number)
{
  return type.kind == KIND_BOOL
             ? mask_lane (vector, number)
             : expr_convert (type, expr_extract (vector, number, 1));
}

struct expr *
vector_for (struct widener *w, struct expr *var)
{
  void **vector = memo_at (&w->vectors, var, NULL);
  if (!*vector)
    {
      *vector = ir_new_var (w->ir, VAR_SCALAR, wide_type (w, var->type),
                            var->var->name);
      emit_assign (&w->top, *vector,
                   broadcast (w, expr_zero (w->ir, var->type)));
    }
  return *vector;
}

struct expr *
precomputed (struct widener *w, struct expr *e)
{
  struct expr *var = ir_new_var (w->ir, VAR_SCALAR, e->type, "lane");
  struct expr *vector = hold (w, "lanes", widen (w, e));
  *memo_at (&w->vectors, var, NULL) = vector;
  return var;
}

struct expr *
in_lane (struct expr *e, void *data)
{
  const struct lane *lane = data;
  struct widener *w = lane->w;
  const struct range *range = range_of (w->loop);
  if (e == range->var || e == w->loop->slot)
    return expr_add (e, expr_times (lane_number (w, lane->number),
                                    e == range->var ? range->step : 1));
  if (e->op != OP_VAR)
    return NULL;
  struct expr *vector = is_varying (&w->variation, e)
                            ? vector_for (w, e)
                            : *memo_at (&w->vectors, e, NULL);
  return vector ? lane_of (e->type, vector, lane->number) : e;
}

bool
needs_active_lane (const struct widener *w, const struct expr *e)
{
  unsigned traps
      = w->job->target.keeps_flags ? MAY_TRAP : MAY_TRAP & ~HAS_REAL;
  if (!(e->traits & traps) || !is_varying (&w->variation, e))
    return (e->traits & traps) && !is_touched_anyway (w, e);
  for (int i = 0; i < e->n_args; i++)
    if (needs_active_lane (w, e->arg[i]))
      return true;
  return false;
}

/* Whether some lanes are idle, and must be kept from raising flags.  */
static bool
guards_flags (const struct widener *w)
{
  return w->scope->mask && w->job->target.keeps_flags;
}

static void **
quietness (struct widener *w, const struct expr *vector)
{
  return memo_at (&w->quiet, vector, w->scope->mask);
}

struct expr *
quieted (struct widener *w, struct expr *e)
{
  if (!guards_flags (w) || e->type.kind != KIND_REAL || *quietness (w, e))
    return e;
  struct type bits = e->type;
  bits.kind = KIND_UNSIGNED;
  struct expr *ones
      = expr_splat (expr_int (w->ir, with_lanes (bits, 1), -1), w->lanes);
  struct expr *idle
      = expr_blend (w->scope->mask, expr_zero (w->ir, bits), ones);
  e = expr_typed (
      OP_BITCAST, e->type,
      expr_binary (OP_BIT_OR, expr_typed (OP_BITCAST, bits, e), idle));
  return *quietness (w, e) = e;
}

void
pass_on_quietness (struct widener *w, const struct expr *value,
                   struct expr *var)
{
  if (*quietness (w, value) == value)
    *quietness (w, var) = var;
}

/* Whether E, an operation on reals, hands a quiet NaN on.  */
static bool
is_arithmetic (const struct expr *e)
{
  if (e->type.kind != KIND_REAL || e->arg[0]->type.kind != KIND_REAL)
    return false;
  return e->op == OP_CALL ? e->callee->vector_form >= VECTOR_FMA
                          : e->op <= OP_DIV || e->op == OP_CONVERT;
}

/* Whether E, an operation that is no arithmetic, may raise a flag.  */
static bool
may_raise (const struct expr *e)
{
  bool on_reals = e->arg[0]->type.kind == KIND_REAL;
  return e->op == OP_CONVERT
             ? on_reals || e->type.kind == KIND_REAL
             : on_reals
                   && (op_is_comparison (e->op) || e->op == OP_MIN
                       || e->op == OP_MAX || e->op == OP_CALL);
}

/* Make the idle lanes of ARGS, the operands of E, harmless.  Return whether
   its result will be a quiet NaN there.  */
static bool
disarm (struct widener *w, const struct expr *e, struct expr **args)
{
  if (!guards_flags (w))
    return false;
  if (is_arithmetic (e))
    {
      for (int i = 0; i < e->n_args; i++)
        if (e->arg[i]->op != OP_CONST)
          args[i] = quieted (w, args[i]);
      return true;
    }
  for (int i = 0; may_raise (e) && i < e->n_args; i++)
    if (e->arg[i]->op != OP_CONST && args[i]->type.kind != KIND_BOOL)
      args[i] = expr_blend (w->scope->mask, args[i],
                            expr_zero (w->ir, args[i]->type));
  return (e->op == OP_NEG || e->op == OP_ABS || e->op == OP_BARRIER)
         && *quietness (w, args[0]);
}

/* Set *SLOPE to the step of the index E from lane to lane, if that is a small
   constant.  */
static bool
is_linear (const struct widener *w, struct expr *e, int64_t *slope)
{
  const struct range *range = range_of (w->loop);
  if (!same_type (e->type, INDEX_TYPE) || (e->traits & DEPENDS_ON_DATA))
    return false;
  const struct poly *p = poly_of_index (e);
  if (!poly_is_constant (poly_coefficient (p, range->var), slope)
      || llabs (*slope) > MAX_SLOPE / range->step)
    return false;
  p = poly_sub (p, poly_scale (poly_atom (range->var), *slope));
  *slope *= range->step;
  return p && !is_varying (&w->variation, poly_to_expr (p));
}

/* Return the integers of TYPE that start at the index FIRST, and step by
   SLOPE.  */
static struct expr *
ramp (const struct widener *w, struct type type, struct expr *first,
      int64_t slope)
{
  return expr_add (
      expr_splat (expr_convert (type, speculated (first)), w->lanes),
      lane_offsets (w, type, slope));
}

/* Return E, a comparison of linear indices that close in by SLOPE, without
   lanes as wide as those.  Only a small gap between them matters.  */
static struct expr *
compare_indices (const struct widener *w, const struct expr *e, int64_t slope)
{
  struct type natural
      = scalar_type (KIND_UNSIGNED, 64),
      type = scalar_type (KIND_SIGNED, w->mask_bits < 32 ? 32 : w->mask_bits);
  struct expr *a = speculated (e->arg[0]), *b = speculated (e->arg[1]);
  struct expr *distance = expr_sub (expr_convert (natural, expr_max (a, b)),
                                    expr_convert (natural, expr_min (a, b)));
  distance = expr_convert (
      type, expr_with_int (OP_MIN, distance, llabs (slope) * w->lanes + 1));
  struct expr *gap
      = expr_select (expr_le (a, b), distance, expr_unary (OP_NEG, distance));
  return expr_binary (e->op, lane_offsets (w, type, slope),
                      expr_splat (gap, w->lanes));
}

/* Return E if it is linear, or converts or compares what is, and else null. */
static struct expr *
widen_linear (const struct widener *w, struct expr *e)
{
  int64_t slope, other;
  if (is_linear (w, e, &slope))
    return ramp (w, e->type, e, slope);
  if (e->n_args == 0 || !is_linear (w, e->arg[0], &slope))
    return NULL;
  if (e->op == OP_CONVERT && is_integer (e->type)
      && e->type.kind != KIND_POINTER)
    return ramp (w, e->type, e->arg[0], slope);
  if (op_is_comparison (e->op) && is_linear (w, e->arg[1], &other))
    return compare_indices (w, e, slope - other);
  return NULL;
}

/* Return E, an arm of a choice, for the lanes of MASK.  If that is null, it is
   for all the active lanes, but only if the uniform TEST holds.  */
static struct expr *
widen_arm (struct widener *w, struct expr *e, struct expr *mask,
           struct expr *test)
{
  struct expr *result
      = hold (w, "arm", broadcast (w, expr_zero (w->ir, e->type)));
  if (mask)
    {
      mask = narrowed_mask (w, mask);
      test = needs_active_lane (w, e) ? expr_any (mask)
                                      : expr_bool (w->ir, true);
    }
  struct scope scope;
  open_scope (w, &scope, emit_if (w->scope->block, test),
              mask ? mask : w->scope->mask);
  scope.is_arm = true;
  note_sure (w, e);
  struct expr *value = widen (w, e);
  emit_assign (scope.block, result, expr_convert (result->type, value))->origin
      = w->origin;
  close_scope (w);
  return result;
}

/* Return E, a SELECT, an AND or an OR.  */
static struct expr *
widen_choice (struct widener *w, struct expr *e)
{
  struct expr *test = e->arg[0], *arms[2];
  struct expr *mask = hold (w, "test", widen (w, test));
  bool varies = is_varying (&w->variation, test);
  for (int i = 0; i < 2; i++)
    {
      struct expr *arm = e->op == OP_SELECT ? e->arg[1 + i]
                         : (e->op == OP_AND) == (i == 0)
                             ? e->arg[1]
                             : expr_bool (w->ir, i == 0);
      arms[i] = !may_trap_beyond (arm, test) ? widen (w, arm)
                : varies ? widen_arm (w, arm, i ? expr_not (mask) : mask, NULL)
                         : widen_arm (w, arm, NULL,
                                      speculated (i ? expr_not (test) : test));
    }
  if (e->op == OP_SELECT)
    return expr_blend (mask, arms[0], arms[1]);
  return expr_binary (e->op, mask,
                      mask_for (arms[e->op == OP_OR], mask->type.bits));
}

/* Return E, which has no vector form, by doing it in each active lane.  */
static struct expr *
lane_by_lane (struct widener *w, struct expr *e)
{
  struct expr *args[MAX_OPERANDS], *results[MAX_LANES], *mask = w->scope->mask;
  for (int i = 0; i < e->n_args; i++)
    args[i] = is_varying (&w->variation, e->arg[i])
                  ? precomputed (w, e->arg[i])
                  : hold (w, "operand", speculated (e->arg[i]));
  struct expr *scalar = as_lane (w, expr_rebuild (e, args));
  for (int i = 0; i < w->lanes; i++)
    {
      struct expr *value
          = expr_rewrite (scalar, in_lane, &(struct lane){ w, i });
      if (mask)
        value = expr_select (mask_lane (mask, i), value,
                             expr_zero (w->ir, value->type));
      results[i] = hold (w, "result", value);
    }
  return from_lanes (e->type, expr_join (w->lanes, results));
}

static bool
has_vector_form (const struct expr *e)
{
  if (e->op == OP_CALL)
    return e->callee->vector_form != VECTOR_NONE;
  if ((e->op == OP_DIV || e->op == OP_REM) && e->type.kind != KIND_REAL)
    return e->arg[1]->op == OP_CONST && e->arg[1]->value > 0;
  return e->op != OP_FLOOR_DIV && e->op != OP_ADD_OVERFLOWS
         && e->op != OP_MUL_OVERFLOWS;
}

/* ROOT is the vector form of CALL, a square root of the lanes X.  If some of
   those are negative, have one such call set errno after the loop.  */
static void
note_domain_errors (struct widener *w, struct expr *call, struct expr *x,
                    struct expr *root)
{
  void **errors = memo_at (&w->vectors, call->callee, NULL);
  struct expr *wrong
      = expr_and (expr_binary (OP_NE, root, root), expr_binary (OP_EQ, x, x));
  if (w->scope->mask)
    wrong = expr_and (wrong, mask_for (w->scope->mask, x->type.bits));
  if (!*errors)
    {
      struct expr *negative = expr_real (w->ir, call->type, -1);
      *errors = emit_var (
          &w->ahead, "errors",
          mask_for (broadcast (w, expr_bool (w->ir, false)), x->type.bits));
      emit_var (emit_if (&w->after, expr_any (*errors)), "error",
                expr_rebuild (call, &negative));
      expr_vec_add (&w->accumulators, *errors);
    }
  emit_assign (w->scope->block, *errors, expr_or (*errors, wrong));
}

static struct expr *
widen_call (struct widener *w, struct expr *e, struct expr **args)
{
  struct type type = e->type.kind == KIND_BOOL ? mask_type (args[0]->type)
                                               : wide_type (w, e->type);
  if (e->callee->errno_effect == ERRNO_UNTOUCHED)
    return expr_call (w->ir, type, e->callee, e->n_args, args);
  struct expr *x = hold (w, "square", args[0]);
  struct expr *root
      = hold (w, "root", expr_call (w->ir, type, e->callee, 1, &x));
  note_domain_errors (w, e, x, root);
  return root;
}

/* Return the width in which to do E, an operation on integers.  GCC would take
   apart a few bytes to multiply or shift them, and halfwords to shift each by
   its own count.  */
static int
working_bits (const struct widener *w, const struct expr *e)
{
  bool shifts = e->op == OP_SHL || e->op == OP_SHR;
  if (shifts && e->type.bits < 32 && e->arg[1]->op != OP_CONST)
    return 32;
  return (shifts || (e->op >= OP_MUL && e->op <= OP_REM)) && e->type.bits == 8
                 && w->lanes < SEGMENT_BYTES
             ? 16
             : e->type.bits;
}

/* Return the operation of E on the two vectors ARGS, in lanes of BITS.  */
static struct expr *
apply_wider (struct expr *e, struct expr **args, int bits)
{
  struct type type = args[0]->type;
  type.bits = (uint8_t)bits;
  return expr_convert (args[0]->type,
                       expr_binary (e->op, expr_convert (type, args[0]),
                                    expr_convert (type, args[1])));
}

/* Return the operation of E on the vectors ARGS.  */
static struct expr *
apply (struct widener *w, struct expr *e, struct expr **args)
{
  struct type type = wide_type (w, e->type);
  switch (e->op)
    {
    case OP_CALL:
      return widen_call (w, e, args);
    case OP_CONVERT:
      if (args[0]->type.kind == KIND_BOOL)
        return expr_blend (
            args[0],
            broadcast (w, expr_convert (e->type, expr_index (w->ir, 1))),
            expr_zero (w->ir, type));
      return expr_convert (type, args[0]);
    case OP_BITCAST:
      return expr_typed (OP_BITCAST, type, args[0]);
    default:
      if (working_bits (w, e) > e->type.bits)
        return apply_wider (e, args, working_bits (w, e));

      /* Offsets and the counts of shifts have other types.  */
      if (e->n_args == 2)
        args[1] = expr_convert (args[0]->type, args[1]);
      return expr_rebuild (e, args);
    }
}

/* Return the lanes of E, which varies.  */
static struct expr *
widen_varying (struct widener *w, struct expr *e)
{
  struct expr *linear = widen_linear (w, e);
  if (linear)
    return linear;
  if (e->op == OP_VAR)
    return vector_for (w, e);
  if (e->op == OP_LOAD)
    return widen_load (w, e);
  if (eager_operands (e) < e->n_args)
    return widen_choice (w, e);
  if (e->op == OP_FLOOR_DIV && e->arg[1]->op == OP_CONST
      && e->arg[1]->value > 0 && __builtin_popcountll (e->arg[1]->value) == 1)
    return widen (w, expr_with_int (OP_SHR, e->arg[0],
                                    __builtin_ctzll (e->arg[1]->value)));
  if (!has_vector_form (e))
    return lane_by_lane (w, e);

  struct expr *args[MAX_OPERANDS] = { NULL };
  for (int i = 0; i < e->n_args; i++)
    args[i] = e->op >= OP_SHL && e->op <= OP_SHR && i == 1
                  ? widen (w, expr_convert (e->type, e->arg[i]))
                  : widen (w, e->arg[i]);
  bool is_quiet = disarm (w, e, args);
  struct expr *result = apply (w, e, args);
  if (is_quiet)
    *quietness (w, result) = result;
  return result;
}

/* Return the vector that the current statement has for E in SCOPE, or null. */
static struct expr *
earlier_value (struct scope *scope, const struct expr *e)
{
  struct expr *vector = *memo_at (&scope->values, e, NULL);
  return vector || !scope->is_arm ? vector : earlier_value (scope->outer, e);
}

/* An expression is a tree, in which a call or a choice may occur many times.
   Its vector form is larger, and so is cut into parts.  */
struct expr *
widen (struct widener *w, struct expr *e)
{
  struct expr *vector = earlier_value (w->scope, e);
  if (vector)
    return vector;
  vector = is_varying (&w->variation, e) ? widen_varying (w, e)
                                         : broadcast (w, e);
  if (vector->size > MAX_EXPR_SIZE / 16)
    vector = hold (w, "part", vector);
  return *memo_at (&w->scope->values, e, NULL) = vector;
}
