/* Indices of 32 bits in launches.

   A GPU takes two or more instructions and two registers for anything wider.
   Counters and their tests are narrowed if the host can bound them.  The
   number of an element is computed modulo 2^32, which is right whenever it is
   within its buffer.  The library checks both ahead of each launch.  */

#include "passes/loops.h"
#include "passes/magnitude.h"

#define MODULAR_TYPE scalar_type (KIND_UNSIGNED, 32)

enum
{
  /* The longest step with a counter that counts as a displacement.  */
  MAX_STRIDE = 16,

  /* No tile has more elements.  The library knows only of buffers.  */
  LOCAL_ELEMENTS = 1 << 16
};

struct narrower
{
  struct magnitudes magnitudes;
  struct memo anchors; /* By base, and by the varying part of a number.  */

  /* What the library has to check.  */
  const struct poly *index, *displacement;
};

/* A block of the launch.  Each of the indices WIDE now has the value of its
   MEANING, which is in terms of narrow variables.  */
struct scope
{
  struct narrower *narrower;
  expr_vec wide, meaning;
  struct expr *counter; /* The meaning of the innermost, if it is narrow.  */
};

static struct scope
nested_scope (const struct scope *outer, struct arena *arena)
{
  struct scope inner
      = { .narrower = outer->narrower, .counter = outer->counter };
  for (int i = 0; i < outer->wide.n; i++)
    {
      VEC_PUSH (arena, inner.wide, outer->wide.at[i]);
      VEC_PUSH (arena, inner.meaning, outer->meaning.at[i]);
    }
  return inner;
}

static void
set_meaning (struct scope *scope, struct expr *var, struct expr *meaning)
{
  int i = expr_vec_add (&scope->wide, var);
  if (i == scope->meaning.n)
    VEC_PUSH (var->ir->arena, scope->meaning, meaning);
  scope->meaning.at[i] = meaning;
}

/* Return a narrow variable within BOUND, which is named after WIDE.  */
static struct expr *
new_narrow (struct narrower *n, struct expr *wide, const struct poly *bound)
{
  struct expr *var
      = ir_new_var (wide->ir, VAR_LOCAL, NARROW_TYPE, wide->var->name);
  set_bound (&n->magnitudes, var, bound);
  n->index = greater_bound (n->index, bound);
  return var;
}

static struct expr *
in_narrow_type (struct expr *e)
{
  if (e->n_args == 0 || e->op == OP_CONVERT)
    return expr_convert (NARROW_TYPE, e);
  struct expr *args[MAX_OPERANDS] = { 0 };
  for (int i = 0; i < e->n_args; i++)
    args[i] = in_narrow_type (e->arg[i]);
  return expr_rebuild (e, args);
}

/* Return E, which has a bound, computed in the narrow type.  */
static struct expr *
narrowed (struct narrower *n, struct expr *e)
{
  n->index = greater_bound (n->index, bound_of (&n->magnitudes, e).peak);
  return in_narrow_type (e);
}

static bool
has_bound (struct narrower *n, struct expr *e)
{
  return bound_of (&n->magnitudes, e).value != NULL;
}

/* Whether E may change within the launch.  */
static bool
is_varying (const struct narrower *n, const struct expr *e)
{
  return (e->traits & MAY_TRAP)
         || expr_contains_any (e, &n->magnitudes.unknown);
}

static struct expr *narrow_expr (struct expr *e, void *data);

/* Return the index E modulo 2^32.  */
static struct expr *
modular (struct scope *scope, struct expr *e)
{
  if (e->op == OP_ADD || e->op == OP_SUB || e->op == OP_MUL)
    return expr_binary (e->op, modular (scope, e->arg[0]),
                        modular (scope, e->arg[1]));
  bool varies = e->n_args == 2 && is_varying (scope->narrower, e);
  return expr_convert (MODULAR_TYPE,
                       varies && has_bound (scope->narrower, e)
                           ? narrowed (scope->narrower, e)
                           : expr_rewrite (e, narrow_expr, scope));
}

/* Return the terms of NUMBER that are the same throughout the launch.  */
static const struct poly *
invariant_part (const struct narrower *n, const struct poly *number)
{
  const struct poly *part = poly_constant (number->ir, 0);
  for (const struct term *t = number->term; t < number->term + number->n; t++)
    {
      bool varies = false;
      for (int k = 0; k < t->degree; k++)
        varies |= is_varying (n, t->atom[k]);
      if (!varies)
        part = poly_add (part, poly_term (number->ir, t));
    }
  return part;
}

/* Return how far element NUMBER at BASE is from an anchor that it shares with
   its neighbours.  That is the first of them to be met, without its constant
   and its steps with the innermost counter.  */
static const struct poly *
find_displacement (struct scope *scope, struct expr *base,
                   const struct poly *number)
{
  struct narrower *n = scope->narrower;
  struct ir *ir = base->ir;
  const struct poly *fixed = invariant_part (n, number),
                    *steps = poly_constant (ir, 0);
  int64_t stride;
  if (scope->counter
      && poly_is_constant (poly_coefficient (number, scope->counter), &stride)
      && stride >= -MAX_STRIDE && stride <= MAX_STRIDE)
    steps = poly_scale (poly_atom (scope->counter), stride);
  const struct poly *varying = poly_sub (poly_sub (number, fixed), steps);
  if (!varying)
    return NULL;
  void **anchor = memo_at (&n->anchors, base, poly_to_expr (varying));
  if (!*anchor)
    *anchor = (void *)poly_sub (
        fixed, poly_constant (ir, poly_constant_term (fixed)));
  return poly_add (poly_sub (fixed, *anchor), steps);
}

/* Return ADDRESS plus SIZE times the index E, which fits the narrow type.  */
static struct expr *
advance (struct expr *address, struct expr *e, int64_t size)
{
  return expr_add (
      address,
      expr_times (expr_to_index (expr_convert (NARROW_TYPE, e)), size));
}

/* Return LOAD with its anchor computed modulo 2^32.  Each term of the
   displacement then takes one instruction, and the constant none.  */
static struct expr *
narrow_access (struct scope *scope, struct expr *load)
{
  struct narrower *n = scope->narrower;
  int size = type_bytes (load->type);
  struct expr *address = address_base (load->arg[0]);
  const struct poly *number = poly_of_index (
      expr_divide_exactly (address_offset (load->arg[0]), size));
  if (!number)
    return NULL;
  const struct poly *shift = find_displacement (scope, address, number),
                    *rest = poly_sub (number, shift);
  const struct poly *bound
      = rest ? bound_of (&n->magnitudes, poly_to_expr (shift)).peak : NULL;
  if (bound)
    n->displacement = greater_bound (n->displacement, bound);
  address = advance (
      address, modular (scope, poly_to_expr (bound ? rest : number)), size);
  for (int i = 0; bound && i < shift->n; i++)
    {
      const struct term *t = &shift->term[i];
      address = t->degree ? advance (address, t->atom[0], t->factor * size)
                          : expr_plus (address, t->factor * size);
    }
  return expr_load (load->type, address, (int)load->group);
}

static struct expr *
narrow_expr (struct expr *e, void *data)
{
  struct scope *scope = data;
  struct narrower *n = scope->narrower;
  if (e->op == OP_LOAD)
    return narrow_access (scope, e);

  if (op_is_comparison (e->op) && is_varying (n, e) && has_bound (n, e->arg[0])
      && has_bound (n, e->arg[1]))
    return expr_binary (e->op, narrowed (n, e->arg[0]),
                        narrowed (n, e->arg[1]));
  return NULL;
}

static struct expr *
meaning_of (const struct scope *scope, struct expr *e)
{
  return expr_replace_all (e, scope->wide.n, scope->wide.at,
                           scope->meaning.at);
}

static struct expr *
rewritten (struct scope *scope, struct expr *e)
{
  return expr_rewrite (meaning_of (scope, e), narrow_expr, scope);
}

/* Return the index E, which has a bound, as a narrow variable plus a constant.
   Emit into BLOCK the setting of a new one, named after WIDE, unless SCOPE has
   one that will do.  */
static struct expr *
hold_narrow (struct scope *scope, stmt_vec *block, struct expr *e,
             struct expr *wide)
{
  struct narrower *n = scope->narrower;
  struct expr *sum = expr_collect (e);
  bool has_constant = sum->op == OP_ADD && sum->arg[1]->op == OP_CONST;
  if (has_constant && has_bound (n, sum))
    return expr_add (hold_narrow (scope, block, sum->arg[0], wide),
                     sum->arg[1]);
  if (e->op == OP_CONVERT || !is_varying (n, e))
    return e;
  for (int i = 0; i < scope->wide.n; i++)
    if (scope->wide.at[i] == e)
      return scope->meaning.at[i];
  struct expr *var = new_narrow (n, wide, bound_of (&n->magnitudes, e).value);
  emit_assign (block, var, narrowed (n, e));
  set_meaning (scope, e, expr_to_index (var));
  return expr_to_index (var);
}

/* Narrow STMT, which sets a variable, and is to come next in BLOCK.  */
static void
narrow_assignment (struct scope *scope, stmt_vec *block, struct stmt *stmt)
{
  struct expr *var = stmt->target, *value = meaning_of (scope, stmt->value);
  bool is_narrow
      = var->var->kind == VAR_LOCAL && has_bound (scope->narrower, value);
  stmt->value = is_narrow ? hold_narrow (scope, block, value, var)
                          : expr_rewrite (value, narrow_expr, scope);
  if (same_type (var->type, INDEX_TYPE))
    set_meaning (scope, var, is_narrow ? stmt->value : var);
}

/* Narrow the range of LOOP if it has bounds.  INNER is for its body.  */
static void
narrow_range (struct scope *scope, struct scope *inner, struct stmt *loop)
{
  struct narrower *n = scope->narrower;
  struct range *r = range_of (loop);
  struct expr *first = meaning_of (scope, r->first),
              *last = meaning_of (scope, r->last);
  const struct poly *bound
      = bound_of (&n->magnitudes, expr_plus (expr_max (first, last), r->step))
            .peak;
  bound = greater_bound (bound, bound_of (&n->magnitudes, first).peak);
  inner->counter = NULL;
  if (!bound)
    {
      r->first = rewritten (scope, r->first);
      r->last = rewritten (scope, r->last);
      return;
    }
  struct expr *wide = r->var;
  r->first = narrowed (n, first);
  r->last = narrowed (n, last);
  r->var = new_narrow (n, wide, bound);
  set_meaning (inner, wide, inner->counter = expr_to_index (r->var));
}

static void narrow_block (struct scope *scope, stmt_vec *block);

static void
narrow_compound (struct scope *scope, struct stmt *stmt)
{
  struct arena *arena = stmt->ir->arena;
  if (stmt->kind == STMT_IF)
    stmt->value = rewritten (scope, stmt->value);
  struct scope before = nested_scope (scope, arena);
  expr_vec assigned = { 0 };
  list_targets (stmt, OP_VAR, &assigned);
  FOR_EACH (var, assigned)
    if (expr_vec_has (&scope->wide, var))
      set_meaning (scope, var, var);

  struct scope body = nested_scope (scope, arena),
               otherwise = nested_scope (scope, arena);
  if (stmt->kind == STMT_FOR)
    narrow_range (&before, &body, stmt);
  else if (stmt->kind == STMT_WHILE)
    stmt->value = rewritten (scope, stmt->value);
  narrow_block (&body, &stmt->body);
  narrow_block (&otherwise, &stmt->otherwise);
}

static void
narrow_block (struct scope *scope, stmt_vec *block)
{
  stmt_vec result = { 0 };
  FOR_EACH (stmt, *block)
    {
      if (stmt->kind == STMT_ASSIGN && stmt->target->op == OP_VAR)
        narrow_assignment (scope, &result, stmt);
      else if (stmt->kind == STMT_ASSIGN)
        {
          stmt->target = rewritten (scope, stmt->target);
          stmt->value = rewritten (scope, stmt->value);
        }
      else
        narrow_compound (scope, stmt);
      emit_stmt (&result, stmt);
    }
  *block = result;
}

static void
note_unknown (const struct stmt *stmt, void *unknown)
{
  if (stmt->target && stmt->target->op == OP_VAR)
    expr_vec_add (unknown, stmt->target);
  for (int k = 0; k < stmt->ranges.n; k++)
    expr_vec_add (unknown, stmt->ranges.at[k].var);
}

/* Narrow LAUNCH, and emit its check into BLOCK.  */
static void
narrow_launch (struct job *job, stmt_vec *block, struct stmt *launch)
{
  const struct poly *zero = poly_constant (job->ir, 0);
  struct narrower n = { .magnitudes.bounds.arena = job->arena,
                        .anchors.arena = job->arena,
                        .index = zero,
                        .displacement = zero };
  struct scope scope = { .narrower = &n };
  walk_stmt (launch, note_unknown, &n.magnitudes.unknown);
  for (int k = 0; k < launch->ranges.n; k++)
    {
      struct range *r = &launch->ranges.at[k];
      struct expr *group = r->var, *item = r->end;
      r->var = new_narrow (&n, group,
                           host_bound (emit_var (block, "last", r->last)));
      r->end
          = new_narrow (&n, item, host_bound (expr_index (job->ir, r->step)));
      set_meaning (&scope, group, expr_to_index (r->var));
      set_meaning (&scope, item, expr_to_index (r->end));
    }
  narrow_block (&scope, &launch->body);
  if (n.index && n.displacement)
    emit_call (block, "polyopt_device_check_indices", 3,
               (struct expr *[]){ launch->value, evaluate_bound (n.index),
                                  expr_plus (evaluate_bound (n.displacement),
                                             LOCAL_ELEMENTS) });
  else
    decline_over (job, NO_ORIGIN, MAX_TERMS, "sizes in a launch");
}

static void
narrow_launches (struct job *job, stmt_vec *block)
{
  stmt_vec result = { 0 };
  FOR_EACH (stmt, *block)
    {
      if (stmt->kind == STMT_LAUNCH)
        narrow_launch (job, &result, stmt);
      else
        {
          narrow_launches (job, &stmt->body);
          narrow_launches (job, &stmt->otherwise);
        }
      emit_stmt (&result, stmt);
    }
  *block = result;
}

void
narrow_indices (struct job *job, struct kernel *kernel)
{
  if (kernel->program)
    narrow_launches (job, &kernel->body);
}
