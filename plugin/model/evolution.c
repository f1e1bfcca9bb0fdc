/* The evolutions of integers.

   Nothing is assumed here.  Arithmetic is polynomial if it has 64 bits, or if
   its overflow is undefined, and any other result is an atom or unknown.  */

#include "model/evolution.h"

enum
{
  MAX_FIXED_SIZE = 200,

  /* With a larger step, a loop whose bounds are 2^63 apart might end.  */
  MAX_RATE = 1 << 20
};

static bool
note_definitions (struct evolutions *v, const step_vec *steps)
{
  FOR_EACH (step, *steps)
    if (step->loop && !note_definitions (v, &step->loop->body))
      return false;
    else if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR
             && !step->target->var->is_member)
      {
        if (v->definition[step->target->var->id])
          return false;
        v->definition[step->target->var->id] = step;
      }
  return true;
}

struct evolutions
start_evolutions (const struct region *region)
{
  struct ir *ir = region->ir;
  struct evolutions v
      = { ir, NEW_ARRAY (ir->arena, struct evolution, ir->vars.n),
          NEW_ARRAY (ir->arena, const struct step *, ir->vars.n) };
  FOR_EACH (input, region->inputs)
    evolve_invariant (&v, input);
  v.ir = note_definitions (&v, &region->body) ? ir : NULL;
  return v;
}

static const struct poly *
atom_of (struct expr *fixed)
{
  if (!fixed)
    return NULL;
  struct expr *index = expr_to_index (fixed);
  return index->op == OP_CONST ? poly_constant (index->ir, index->value)
                               : poly_atom (index);
}

void
evolve_invariant (struct evolutions *v, struct expr *var)
{
  if (var->type.kind != KIND_REAL)
    v->of[var->var->id] = (struct evolution){ var, atom_of (var) };
}

struct expr *
poly_value (const struct poly *p, struct type type)
{
  struct type wide = scalar_type (KIND_WRAPPING, 64);
  struct expr *sum = expr_zero (p->ir, wide);
  for (const struct term *t = p->term; t < p->term + p->n; t++)
    {
      struct expr *product = expr_int (p->ir, wide, t->factor);
      for (int k = 0; k < t->degree; k++)
        product = expr_mul (product, expr_convert (wide, t->atom[k]));
      sum = expr_add (sum, product);
    }
  return expr_convert (type, sum);
}

/* Return the operation of E on ARGS.  It wraps, since the guard may evaluate
   it where the source does not.  */
static struct expr *
rebuild_wrapping (struct expr *e, struct expr **args)
{
  if (e->type.kind != KIND_SIGNED
      || !(e->op == OP_ADD || e->op == OP_SUB || e->op == OP_MUL))
    return expr_rebuild (e, args);
  struct type type = scalar_type (KIND_WRAPPING, e->type.bits);
  return expr_convert (e->type,
                       expr_binary (e->op, expr_convert (type, args[0]),
                                    expr_convert (type, args[1])));
}

struct expr *
fixed_value (const struct evolutions *v, struct expr *e, bool is_exact)
{
  if (e->type.kind == KIND_REAL || e->op == OP_LOAD || e->op == OP_CALL
      || (!is_exact && (e->traits & HAS_DIVISION)))
    return NULL;
  if (e->n_args == 0)
    return e->op == OP_VAR ? v->of[e->var->id].fixed : e;

  struct expr *args[MAX_OPERANDS] = { 0 };
  for (int i = 0; i < e->n_args; i++)
    if (!(args[i] = fixed_value (v, e->arg[i], is_exact)))
      return NULL;
  struct expr *result = rebuild_wrapping (e, args);

  /* The last arm of a phi has no test, so elsewhere than in the source it may
     be evaluated without the guard of its definition.  A phi of bools may have
     become an AND or an OR.  */
  if (!is_exact && eager_operands (e) < e->n_args
      && (result->traits & MAY_TRAP))
    return NULL;
  return result->size <= MAX_FIXED_SIZE ? result : NULL;
}

/* Whether a conversion FROM a type TO another keeps values, modulo 2^64.  */
static bool
keeps_values (struct type from, struct type to)
{
  return is_integer (from)
         && (to.bits == 64
             || (from.bits < 64 && type_min (to) <= type_min (from)
                 && type_max (from) <= type_max (to)));
}

/* Return E as a polynomial, if its own operation allows.  */
static const struct poly *
poly_of_operation (const struct evolutions *v, struct expr *e, bool is_exact)
{
  bool is_ring = e->type.kind == KIND_SIGNED || e->type.bits == 64;
  if (e->op == OP_CONVERT ? !keeps_values (e->arg[0]->type, e->type)
                          : !is_ring)
    return NULL;
#define OPERAND(i) evolved_poly (v, e->arg[i], is_exact)
  switch (e->op)
    {
    case OP_CONVERT:
      return OPERAND (0);
    case OP_ADD:
      return poly_add (OPERAND (0), OPERAND (1));
    case OP_SUB:
      return poly_sub (OPERAND (0), OPERAND (1));
    case OP_MUL:
      return poly_mul (OPERAND (0), OPERAND (1));
    case OP_NEG:
      return poly_scale (OPERAND (0), -1);
    case OP_BIT_NOT:
      return poly_sub (poly_constant (e->ir, -1), OPERAND (0));
    case OP_BARRIER:
      {
        /* A member that is an array keeps a base of its own.  */
        const struct poly *p = OPERAND (0);
        return p && poly_counters (p) ? p : NULL;
      }
    default:
      return NULL;
    }
#undef OPERAND
}

const struct poly *
evolved_poly (const struct evolutions *v, struct expr *e, bool is_exact)
{
  if (!is_integer (e->type) || e->size > MAX_FIXED_SIZE)
    return NULL;
  if (e->op == OP_VAR)
    return v->of[e->var->id].poly;
  const struct poly *p = poly_of_operation (v, e, is_exact);
  return p ? p : atom_of (fixed_value (v, e, is_exact));
}

void
evolve_step (struct evolutions *v, const struct step *step, bool is_exact)
{
  struct expr *value = step->value;
  struct evolution *result = &v->of[step->target->var->id];
  *result = (struct evolution){ 0 };
  if (step->target->var->is_member || value->type.kind == KIND_REAL)
    return;
  if (value->op != OP_LOAD)
    *result = (struct evolution){ fixed_value (v, value, is_exact),
                                  evolved_poly (v, value, is_exact) };
  else if (step->is_unclobbered && (is_exact || step->is_safe))
    {
      struct expr *address = fixed_value (v, value->arg[0], is_exact);
      if (address
          && (is_exact
              || !(address->counters || (address->traits & MAY_TRAP))))
        result->fixed = expr_load (value->type, address, 0);
      result->poly = atom_of (result->fixed);
    }
}

/* Take in the steps of LOOP itself.  Only those before any test, exit or loop
   count as exact.  */
static void
evolve_body (struct evolutions *v, const struct region_loop *loop,
             bool is_exact)
{
  FOR_EACH (step, loop->body)
    if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR)
      evolve_step (v, step, is_exact && expr_is (step->guard, true));
    else if (step->kind != STEP_ASSIGN)
      is_exact = false;
}

bool
is_linear_in (const struct poly *p, const struct expr *count)
{
  for (const struct term *t = p->term; t < p->term + p->n; t++)
    for (int k = 0, seen = 0; k < t->degree; k++)
      if ((t->atom[k]->counters & count->counters)
          && (t->atom[k] != count || seen++))
        return false;
  return true;
}

/* Give the induction variables of LOOP their closed forms in COUNT.  To find
   the steps, each variable first stands for a multiple of itself by COUNT.  */
static void
evolve_inductions (struct evolutions *v, const struct region_loop *loop,
                   struct expr *count, bool is_exact)
{
  const struct carried *carried = loop->carried.at;
  int n = loop->carried.n;
  const struct poly **steps = NEW_ARRAY (v->ir->arena, const struct poly *, n);
  for (int i = 0; i < n; i++)
    v->of[carried[i].var->var->id]
        = (struct evolution){ NULL, poly_mul (poly_atom (count),
                                              poly_atom (carried[i].var)) };
  evolve_body (v, loop, false);
  for (int i = 0; i < n; i++)
    steps[i] = poly_sub (evolved_poly (v, carried[i].next, false),
                         v->of[carried[i].var->var->id].poly);

  for (int i = 0; i < n; i++)
    {
      const struct poly *p = NULL;
      if (steps[i] && !(poly_counters (steps[i]) & count->counters))
        p = poly_add (evolved_poly (v, carried[i].initial, is_exact),
                      poly_mul (steps[i], poly_atom (count)));
      v->of[carried[i].var->var->id]
          = (struct evolution){ p && !(poly_counters (p) & 1)
                                    ? poly_value (p, carried[i].var->type)
                                    : NULL,
                                p };
    }
}

/* Return the comparison that AGAIN stands for, or something else.  */
static struct expr *
comparison_of (const struct evolutions *v, struct expr *again)
{
  struct expr *var = again->op == OP_NOT ? again->arg[0] : again;
  const struct step *step
      = var->op == OP_VAR ? v->definition[var->var->id] : NULL;
  return step ? expr_replace (again, var, step->value) : again;
}

/* Whether TEST fails once its operands, whose gap closes by RATE at a time,
   have met, without one of them wrapping.  */
static bool
ends_by_meeting (const struct expr *test, int64_t rate)
{
  enum type_kind kind = test->arg[0]->type.kind;
  if (rate < 1)
    return false;
  return kind == KIND_POINTER || kind == KIND_SIGNED
         || (rate == 1 && test->op != OP_LE);
}

/* Return the first COUNT for which TEST fails, as a fixed value, or null.  It
   is INT64_MAX if that is out of reach, so that only an exit ends the loop. */
static struct expr *
count_passes (const struct evolutions *v, struct expr *test,
              struct expr *count, bool is_exact)
{
  if (test->op != OP_LT && test->op != OP_LE && test->op != OP_NE)
    return NULL;
  const struct poly *start[2];
  int64_t slope[2];
  for (int i = 0; i < 2; i++)
    {
      const struct poly *p = evolved_poly (v, test->arg[i], is_exact);
      if (!p || !is_linear_in (p, count)
          || !poly_is_constant (poly_coefficient (p, count), &slope[i])
          || slope[i] < -MAX_RATE || slope[i] > MAX_RATE)
        return NULL;
      start[i] = poly_sub (p, poly_scale (poly_atom (count), slope[i]));
    }
  int low = test->op == OP_NE && slope[0] < slope[1];
  const struct poly *gap = poly_sub (start[!low], start[low]);
  if (!gap || (poly_counters (gap) & 1) || (slope[0] && slope[1])
      || !ends_by_meeting (test, slope[low] - slope[!low]))
    return NULL;

  int64_t rate = slope[low] - slope[!low];
  struct type type = test->arg[0]->type;
  const struct poly *rounded
      = poly_add (gap, poly_constant (v->ir, rate - (test->op != OP_LE)));
  if (!rounded)
    return NULL;
  struct expr *passes = expr_with_int (
      OP_MAX, expr_with_int (OP_DIV, poly_value (rounded, INDEX_TYPE), rate),
      0);
  struct expr *endless = expr_index (v->ir, INT64_MAX);

  /* The operands may have passed each other, or may step over each other.  */
  if (test->op == OP_NE)
    return expr_select (expr_binary (OP_EQ, expr_times (passes, rate),
                                     poly_value (gap, INDEX_TYPE)),
                        passes, endless);

  /* The gap of wide operands may wrap, unless they are in one object.  */
  if (type.bits < 64 || type.kind == KIND_POINTER)
    return passes;
  if (poly_counters (start[0]) & 1)
    return NULL;
  return expr_select (
      expr_binary (test->op, poly_value (start[0], type),
                   poly_value (start[1], type)),
      expr_select (expr_with_int (OP_EQ, passes, 0), endless, passes),
      expr_index (v->ir, 0));
}

/* Whether STEP may run in a pass whose test fails, with nothing to note.  */
static bool
only_computes (const struct step *step)
{
  return step->kind == STEP_ASSIGN && step->target->op == OP_VAR
         && !(step->value->traits & HAS_CALL)
         && (step->is_unclobbered || !(step->value->traits & HAS_LOAD));
}

struct counted_loop
evolve_loop (struct evolutions *v, const struct region_loop *loop, int depth,
             bool is_exact)
{
  struct expr *count = ir_new_counter (v->ir, INDEX_TYPE, depth, "count");
  evolve_inductions (v, loop, count, is_exact);
  evolve_body (v, loop, is_exact);
  struct expr *passes
      = count_passes (v, comparison_of (v, loop->again), count, is_exact);

  bool is_at_top = true, is_at_bottom = true;
  FOR_EACH (step, loop->body)
    if (expr_implies (step->guard, loop->again))
      is_at_bottom = false;
    else
      is_at_top &= only_computes (step) && expr_is (step->guard, true);
  if (!passes || !(is_at_top || is_at_bottom))
    {
      forget_loop (v, loop);
      return (struct counted_loop){ 0 };
    }
  return (struct counted_loop){
    count,
    is_at_top ? passes
              : expr_plus (expr_with_int (OP_MIN, passes, INT64_MAX - 1), 1),
    is_at_top
  };
}

void
forget_loop (struct evolutions *v, const struct region_loop *loop)
{
  for (int i = 0; i < loop->carried.n; i++)
    v->of[loop->carried.at[i].var->var->id] = (struct evolution){ 0 };
  FOR_EACH (step, loop->body)
    if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR)
      v->of[step->target->var->id] = (struct evolution){ 0 };
}
