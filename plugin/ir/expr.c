/* Building and rewriting expressions.  */

#include "ir/expr.h"

#include "ir/fold.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum
{
  FIRST_BUCKETS = 4096
};

/* Return the place in its owner's table for what equals KEY.  */
static struct expr **
bucket_of (const struct expr *key)
{
  uint64_t hash = (uint64_t)key->value * 31 + key->op;
  for (int i = 0; i < key->n_args; i++)
    hash = hash * 1021 + (unsigned)key->arg[i]->id;
  return &key->ir->buckets.at[(hash * 0x9e3779b97f4a7c15u >> 32)
                              & (key->ir->buckets.n - 1)];
}

static void
add_to_bucket (struct expr *e)
{
  struct expr **bucket = bucket_of (e);
  e->next_in_bucket = *bucket;
  *bucket = e;
}

/* Spread the expressions of IR over N new buckets.  */
static void
rehash (struct ir *ir, int n)
{
  struct ir old = *ir;
  ir->buckets.at = NEW_ARRAY (ir->arena, struct expr *, n);
  ir->buckets.n = n;
  FOR_EACH (first, old.buckets)
    for (struct expr *e = first, *next; e; e = next)
      {
        next = e->next_in_bucket;
        add_to_bucket (e);
      }
}

struct ir *
ir_new (struct arena *arena, int pointer_bits)
{
  struct ir *ir = NEW (arena, struct ir);
  ir->arena = arena;
  ir->pointer_type = scalar_type (KIND_POINTER, pointer_bits);
  rehash (ir, FIRST_BUCKETS);
  return ir;
}

static struct var *
new_var (struct ir *ir, enum var_kind kind, struct type type, const char *hint)
{
  int length = 0;
  while ((unsigned char)hint[length] < 128 && isalnum (hint[length]))
    length++;
  if (length == 0 || isdigit (*hint))
    hint = "t", length = 1;

  struct var *var = NEW (ir->arena, struct var);
  var->kind = kind;
  var->type = type;
  var->id = ir->vars.n;
  var->name = arena_printf (ir->arena, "%.*s_%d", length, hint, var->id);
  VEC_PUSH (ir->arena, ir->vars, var);
  return var;
}

struct expr *
ir_new_var (struct ir *ir, enum var_kind kind, struct type type,
            const char *hint)
{
  return expr_var (ir, new_var (ir, kind, type, hint));
}

struct expr *
ir_new_counter (struct ir *ir, struct type type, int depth, const char *hint)
{
  struct var *var = new_var (ir, VAR_COUNTER, type, hint);
  var->depth = depth;
  return expr_var (ir, var);
}

/* Return the traits that E has in addition to those of its operands.  */
static unsigned
own_traits (const struct expr *e)
{
  unsigned traits = e->type.kind == KIND_POINTER ? HAS_POINTER : 0;
  switch (e->op)
    {
    case OP_CONST:
    case OP_SELECT:
      return traits;
    case OP_VAR:
      return traits | (e->var->kind == VAR_SCALAR ? HAS_SCALAR : 0)
             | (e->var->kind == VAR_PRELOAD ? HAS_PRELOAD : 0);
    case OP_LOAD:
    case OP_MASKED:
      return traits | HAS_LOAD;
    case OP_CALL:
    case OP_ALLOCATE:
      return traits | HAS_CALL;
    default:
      break;
    }
  if (e->type.kind == KIND_REAL || e->arg[0]->type.kind == KIND_REAL)
    return traits | HAS_REAL;
  if ((e->op == OP_DIV || e->op == OP_REM || e->op == OP_FLOOR_DIV)
      && (e->arg[1]->op != OP_CONST || e->arg[1]->value <= 0))
    return traits | HAS_DIVISION;
  return traits;
}

static bool
same_node (const struct expr *a, const struct expr *b)
{
  return a->op == b->op && same_type (a->type, b->type) && a->value == b->value
         && memcmp (a->arg, b->arg, sizeof a->arg) == 0;
}

/* Return the unique expression that equals KEY, of which only the operation,
   type, operands, payload and owner are set.  */
static struct expr *
intern (const struct expr *key)
{
  struct expr *simpler = key->n_args ? fold_expr (key) : NULL;
  if (simpler)
    return simpler;

  for (struct expr *e = *bucket_of (key); e; e = e->next_in_bucket)
    if (same_node (e, key))
      return e;

  struct ir *ir = key->ir;
  if (ir->n_exprs == ir->buckets.n)
    rehash (ir, 4 * ir->buckets.n);
  struct expr *e = NEW (ir->arena, struct expr);
  *e = *key;
  e->id = ir->n_exprs++;
  e->size = 1;
  e->traits = own_traits (e);
  if (e->op == OP_VAR && e->var->kind == VAR_COUNTER)
    e->counters = 1u << e->var->depth;
  for (int i = 0; i < e->n_args; i++)
    {
      e->size += e->arg[i]->size;
      e->traits |= e->arg[i]->traits;
      e->counters |= e->arg[i]->counters;
    }
  if (e->size > MAX_EXPR_SIZE)
    e->size = MAX_EXPR_SIZE;
  add_to_bucket (e);
  return e;
}

static struct expr *
build (struct ir *ir, enum op op, struct type type, int64_t payload,
       int n_args, struct expr *const *args)
{
  struct expr key = {
    .op = op, .type = type, .n_args = n_args, .value = payload, .ir = ir
  };
  for (int i = 0; i < n_args; i++)
    key.arg[i] = args[i];
  return intern (&key);
}

struct expr *
expr_var (struct ir *ir, struct var *var)
{
  struct expr key = { .op = OP_VAR, .type = var->type, .value = 0, .ir = ir };
  key.var = var;
  return intern (&key);
}

struct expr *
expr_int (struct ir *ir, struct type type, int64_t value)
{
  if (type.kind == KIND_BOOL)
    value = value != 0;
  else if (type.bits < 64)
    {
      int64_t range = INT64_C (1) << type.bits;
      value &= range - 1;
      if (value > type_max (type))
        value -= range;
    }
  return build (ir, OP_CONST, type, value, 0, NULL);
}

struct expr *
expr_real (struct ir *ir, struct type type, double real)
{
  return intern (
      &(struct expr){ .op = OP_CONST, .type = type, .real = real, .ir = ir });
}

struct expr *
expr_zero (struct ir *ir, struct type type)
{
  if (type.lanes > 1)
    return expr_typed (OP_SPLAT, type, expr_zero (ir, with_lanes (type, 1)));
  return type.kind == KIND_REAL ? expr_real (ir, type, 0)
                                : expr_int (ir, type, 0);
}

struct expr *
expr_identity (struct ir *ir, enum op op, struct type type)
{
  if (type.kind == KIND_REAL)
    return expr_real (ir, type,
                      op == OP_ADD   ? -0.0
                      : op == OP_MUL ? 1
                      : op == OP_MIN ? HUGE_VAL
                                     : -HUGE_VAL);
  if (op == OP_BIT_AND || (op == OP_MIN && !is_signed (type)))
    return expr_int (ir, type, -1);
  return expr_int (ir, type,
                   op == OP_MIN   ? type_max (type)
                   : op == OP_MAX ? type_min (type)
                                  : op == OP_MUL);
}

struct expr *
expr_index (struct ir *ir, int64_t value)
{
  return expr_int (ir, INDEX_TYPE, value);
}

struct expr *
expr_bool (struct ir *ir, bool value)
{
  return expr_int (ir, BOOL_TYPE, value);
}

struct expr *
expr_unary (enum op op, struct expr *a)
{
  return build (a->ir, op, a->type, 0, 1, &a);
}

struct expr *
expr_binary (enum op op, struct expr *a, struct expr *b)
{
  struct type type = a->type;
  if (op >= OP_LT && op <= OP_MUL_OVERFLOWS)
    {
      type.kind = KIND_BOOL;
      if (type.lanes == 1)
        type = BOOL_TYPE;
    }
  return build (a->ir, op, type, 0, 2, (struct expr *[]){ a, b });
}

struct expr *
expr_select (struct expr *c, struct expr *a, struct expr *b)
{
  return build (a->ir, OP_SELECT, a->type, 0, 3, (struct expr *[]){ c, a, b });
}

struct expr *
expr_typed (enum op op, struct type type, struct expr *a)
{
  return build (a->ir, op, type, 0, 1, &a);
}

struct expr *
expr_apply (enum op op, struct type type, int n_args, struct expr *const *args)
{
  return build (args[0]->ir, op, type, 0, n_args, args);
}

struct expr *
expr_load (struct type type, struct expr *address, int group)
{
  return build (address->ir, OP_LOAD, type, group, 1, &address);
}

struct expr *
expr_call (struct ir *ir, struct type type, const struct callee *callee,
           int n_args, struct expr *const *args)
{
  struct expr key = { .value = 0 };
  key.callee = callee;
  return build (ir, OP_CALL, type, key.value, n_args, args);
}

struct expr *
expr_library_call (struct ir *ir, struct type type, const char *name,
                   int n_args, struct expr *const *args)
{
  struct callee *callee = NEW (ir->arena, struct callee);
  *callee = (struct callee){ .name = name, .handle = LIBRARY_FUNCTION };
  return expr_call (ir, type, callee, n_args, args);
}

struct expr *
expr_weak_call (struct ir *ir, struct type type, const char *name, int n_args,
                struct expr *const *args)
{
  struct callee *callee = NEW (ir->arena, struct callee);
  *callee = (struct callee){ .name = name,
                             .handle = LIBRARY_FUNCTION,
                             .is_weak = true };
  return expr_call (ir, type, callee, n_args, args);
}

struct expr *
expr_rebuild (struct expr *e, struct expr *const *args)
{
  if (e->n_args <= 0)
    return e;
  if (e->op >= OP_CONVERT && e->op <= OP_ALLOCATE)
    return build (e->ir, e->op, e->type, e->value, e->n_args, args);
  return e->n_args == 1   ? expr_unary (e->op, args[0])
         : e->n_args == 2 ? expr_binary (e->op, args[0], args[1])
                          : expr_select (args[0], args[1], args[2]);
}

struct expr *
expr_with_int (enum op op, struct expr *a, int64_t value)
{
  bool is_offset = op == OP_ADD && a->type.kind == KIND_POINTER;
  return expr_binary (
      op, a, expr_int (a->ir, is_offset ? INDEX_TYPE : a->type, value));
}

struct expr *
expr_rewrite (struct expr *e, struct expr *(*replace) (struct expr *, void *),
              void *data)
{
  struct expr *replacement = replace (e, data);
  if (replacement)
    return replacement;

  struct expr *args[MAX_OPERANDS] = { NULL };
  for (int i = 0; i < e->n_args; i++)
    args[i] = expr_rewrite (e->arg[i], replace, data);
  return memcmp (args, e->arg, sizeof args) == 0 ? e : expr_rebuild (e, args);
}

struct expr *
expr_substitute (struct expr *e, void *data)
{
  const struct substitution *s = data;
  for (int i = 0; i < s->n; i++)
    if (e == s->from[i])
      return s->to[i];
  return NULL;
}

struct expr *
expr_replace_all (struct expr *e, int n, struct expr *const *from,
                  struct expr *const *to)
{
  return expr_rewrite (e, expr_substitute,
                       &(struct substitution){ n, from, to });
}

struct expr *
expr_replace (struct expr *e, struct expr *from, struct expr *to)
{
  return expr_replace_all (e, 1, &from, &to);
}

static struct expr *
value_of_counter (struct expr *e, void *data)
{
  struct expr *const *values = data;
  if (!e->counters)
    return e;
  return e->op == OP_VAR ? values[e->var->depth] : NULL;
}

struct expr *
at_counters (struct expr *e, struct expr *const *values)
{
  return expr_rewrite (e, value_of_counter, (void *)values);
}

bool
expr_contains (const struct expr *e, const struct expr *part)
{
  /* An expression is younger than its operands.  */
  if (e->id <= part->id)
    return e == part;
  for (int i = 0; i < e->n_args; i++)
    if (expr_contains (e->arg[i], part))
      return true;
  return false;
}

bool
always_evaluates (const struct expr *e, const struct expr *part)
{
  for (int i = 0; e != part && i < eager_operands (e); i++)
    if (e->arg[i]->size >= part->size && always_evaluates (e->arg[i], part))
      return true;
  return e == part;
}

bool
may_trap_beyond (const struct expr *e, const struct expr *done)
{
  if (!(e->traits & MAY_TRAP) || always_evaluates (done, e))
    return false;
  if (e->op == OP_LOAD || e->op == OP_CALL || (e->traits & HAS_DIVISION)
      || (e->op != OP_SELECT && e->op != OP_NEG && e->op != OP_ABS
          && (e->type.kind == KIND_REAL || e->arg[0]->type.kind == KIND_REAL)))
    return true;
  for (int i = 0; i < e->n_args; i++)
    if (may_trap_beyond (e->arg[i], done))
      return true;
  return false;
}

int
expr_vec_add (expr_vec *vec, struct expr *e)
{
  for (int i = 0; i < vec->n; i++)
    if (vec->at[i] == e)
      return i;
  VEC_PUSH (e->ir->arena, *vec, e);
  return vec->n - 1;
}

bool
expr_vec_has (const expr_vec *vec, const struct expr *e)
{
  FOR_EACH (member, *vec)
    if (member == e)
      return true;
  return false;
}

bool
expr_contains_any (const struct expr *e, const expr_vec *parts)
{
  FOR_EACH (part, *parts)
    if (expr_contains (e, part))
      return true;
  return false;
}

void
expr_conjuncts (struct expr *condition, expr_vec *vec)
{
  if (condition->op == OP_AND)
    {
      expr_conjuncts (condition->arg[0], vec);
      expr_conjuncts (condition->arg[1], vec);
    }
  else if (!expr_is (condition, true))
    expr_vec_add (vec, condition);
}

bool
expr_implies (struct expr *a, struct expr *b)
{
  expr_vec known = { 0 };
  expr_conjuncts (a, &known);
  int n = known.n;
  expr_conjuncts (b, &known);
  return known.n == n
         || (b->op == OP_OR && b->size < MAX_EXPR_SIZE
             && (expr_implies (a, b->arg[0]) || expr_implies (a, b->arg[1])));
}

struct expr *
address_base (struct expr *address)
{
  while (address->op == OP_ADD)
    address = address->arg[0];
  return address;
}

struct expr *
address_offset (struct expr *address)
{
  return address->op == OP_ADD
             ? expr_add (address_offset (address->arg[0]), address->arg[1])
             : expr_index (address->ir, 0);
}

bool
may_share_base (struct expr *a, struct expr *b)
{
  a = address_base (a);
  b = address_base (b);
  if (a->op == OP_SELECT)
    return may_share_base (b, a->arg[1]) || may_share_base (b, a->arg[2]);
  if (b->op == OP_SELECT)
    return may_share_base (b, a);

  /* The model knows a base by the form of it that cannot trap.  */
  return a == b
         || (expr_is_invariant (a) && expr_is_invariant (b)
             && without_traps (a) == without_traps (b));
}
