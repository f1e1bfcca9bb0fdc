/* Forwarding the stores to the small arrays of a loop that scatters.

   A loop over cells may collect its corners and its results in arrays that are
   declared outside it, as all of Fortran's are.  Those cannot be privatised,
   since the scatter keeps the loop serial.  So their loads take the stored
   values instead.  The stores stay, so that the guard still proves that no
   other array overlaps them.  It reads ahead before it has proved that, so a
   load stays if its value decides what the guard may read.  */

#include "normalise/normalise.h"

/* An element at a fixed address, and the scalar that has its VALUE wherever
   GUARD holds.  That is null once the element may have changed.  */
struct element
{
  struct expr *address, *value, *guard;
};

typedef VEC (struct element) element_vec;

static bool
is_store (const struct step *step)
{
  return step->kind == STEP_ASSIGN && step->target->op == OP_LOAD;
}

static bool
is_fixed (struct expr *address)
{
  const struct expr *base = address_base (address);
  return base->op == OP_VAR && base->var->kind == VAR_INPUT
         && address_offset (address)->op == OP_CONST;
}

/* Return the base of the store that is number AT of BODY, if that is an
   invariant variable, and otherwise null.  */
static struct expr *
base_of_store (const step_vec *body, int at)
{
  const struct step *store = body->at[at];
  struct expr *base = address_base (store->target->arg[0]);
  while (--at >= 0 && base->op == OP_VAR && base->var->kind == VAR_SCALAR)
    {
      const struct step *step = body->at[at];
      if (step->kind != STEP_ASSIGN || step->target != base)
        continue;
      if (!expr_is_static (step->guard)
          || !expr_implies (store->guard, step->guard))
        return NULL;
      base = address_base (step->value);
    }
  return base->op == OP_VAR && expr_is_invariant (base) ? base : NULL;
}

/* Forget those of KNOWN that STORE may change, unless the guard fails.  Its
   BASE may be null.  */
static void
forget (const element_vec *known, const struct expr *store,
        const struct expr *base)
{
  struct expr *address = store->arg[0];
  for (struct element *e = known->at; e && e < known->at + known->n; e++)
    {
      if (!e->value || (base && base != address_base (e->address)))
        continue;
      int64_t gap = 0;
      if (!is_fixed (address)
          || __builtin_sub_overflow (address_offset (address)->value,
                                     address_offset (e->address)->value, &gap)
          || (gap < type_bytes (e->value->type)
              && gap > -type_bytes (store->type)))
        e->value = NULL;
    }
}

/* Have STEP take its value from KNOWN, if it loads one of those.  */
static void
recall (const element_vec *known, struct step *step)
{
  const struct expr *load = step->value;
  for (int i = 0; load->op == OP_LOAD && i < known->n; i++)
    {
      const struct element *e = &known->at[i];
      if (e->value && e->address == load->arg[0]
          && same_type (e->value->type, load->type)
          && expr_implies (step->guard, e->guard))
        step->value = e->value;
    }
}

/* Whether a step of BODY after number AT loads from ADDRESS.  */
static bool
is_loaded_later (const step_vec *body, int at, const struct expr *address)
{
  while (++at < body->n)
    if (body->at[at]->kind == STEP_ASSIGN && body->at[at]->value->op == OP_LOAD
        && body->at[at]->value->arg[0] == address)
      return true;
  return false;
}

/* The scalars that decide where the region ends, or whether it does something
   that the guard may do too, and fault.  */
struct steering
{
  struct memo scalars;
  bool has_grown;
};

static struct expr *
note_scalar (struct expr *e, void *data)
{
  struct steering *s = data;
  if (e->op == OP_VAR && !*memo_at (&s->scalars, e, NULL))
    {
      *memo_at (&s->scalars, e, NULL) = e;
      s->has_grown = true;
    }
  return e->traits & HAS_SCALAR ? NULL : e;
}

static bool
steers (struct steering *s, struct expr *target)
{
  return *memo_at (&s->scalars, target, NULL);
}

/* Whether the guard may evaluate STEP.  It loads a real only for an exit.  */
static bool
concerns_guard (struct steering *s, const struct step *step)
{
  return step->kind != STEP_ASSIGN || steers (s, step->target)
         || ((step->guard->traits | step->value->traits) & HAS_DIVISION)
         || (step->value->op == OP_LOAD
             && step->value->type.kind != KIND_REAL);
}

static void
trace (struct steering *s, const step_vec *body)
{
  for (int at = body->n - 1; at >= 0; at--)
    {
      const struct step *step = body->at[at];
      if (!concerns_guard (s, step))
        continue;
      expr_rewrite (step->guard, note_scalar, s);
      if (step->value)
        expr_rewrite (step->value, note_scalar, s);
      if (!step->loop)
        continue;
      expr_rewrite (step->loop->again, note_scalar, s);
      if (step->loop->goes_on)
        note_scalar (step->loop->goes_on, s);
      trace (s, &step->loop->body);
    }
}

/* BODY is that of a loop of REGION, and has no loops.  */
static void
forward_stores (const struct region *region, step_vec *body)
{
  step_vec result = { 0 };
  element_vec known = { 0 };
  struct steering s = { { .arena = region->ir->arena }, true };
  while (s.has_grown)
    {
      s.has_grown = false;
      trace (&s, &region->body);
    }
  for (int at = 0; at < body->n; at++)
    {
      struct step *step = body->at[at];
      struct ir *ir = step->guard->ir;
      if (step->kind == STEP_ASSIGN && !steers (&s, step->target))
        recall (&known, step);
      if (is_store (step))
        {
          struct expr *address = step->target->arg[0];
          struct type type = step->target->type;
          forget (&known, step->target, base_of_store (body, at));
          if (is_fixed (address) && expr_is_static (step->guard)
              && (type.kind == KIND_REAL || type.kind == KIND_SIGNED)
              && is_loaded_later (body, at, address))
            {
              struct expr *value = ir_new_var (ir, VAR_SCALAR, type, "t");
              step_append_assign (&result, step->origin, step->guard, value,
                                  step->value);
              step->value = value;
              VEC_PUSH (ir->arena, known,
                        (struct element){ address, value, step->guard });
            }
        }
      VEC_PUSH (ir->arena, result, step);
    }
  *body = result;
}

static void
visit (const struct region *region, step_vec *body, bool is_loop)
{
  bool scatters = false, is_flat = is_loop;
  for (int at = 0; at < body->n; at++)
    {
      const struct step *step = body->at[at];
      is_flat &= !step->loop && !step->is_move;
      scatters |= is_store (step) && !expr_is_static (step->target->arg[0])
                  && base_of_store (body, at);
    }
  FOR_EACH (step, *body)
    if (step->loop)
      visit (region, &step->loop->body, true);
  if (scatters && is_flat)
    forward_stores (region, body);
}

void
forward_cell_arrays (struct region *region)
{
  visit (region, &region->body, false);
}
