/* Keeping in variables what one iteration of a loop leaves for the next.

   GCC does this for one row of a recurrence, but cannot tell several rows
   apart, so each step would wait for a store and a load.  */

#include "passes/passes.h"
#include "ir/poly.h"

/* Each of LOADS has the value in the same place of VALUES.  */
struct contents
{
  expr_vec loads, values;
};

struct rotation
{
  const struct stmt *loop;
  struct expr *counter;
  stmt_vec body;
  expr_vec touched; /* All that an iteration loads or stores.  */
  struct contents known, inherited;
};

static struct expr *
look_up (const struct contents *c, const struct expr *load)
{
  for (int i = 0; i < c->loads.n; i++)
    if (c->loads.at[i] == load)
      return c->values.at[i];
  return NULL;
}

static void
remember (struct contents *c, struct expr *load, struct expr *value)
{
  int at = expr_vec_add (&c->loads, load);
  if (at == c->values.n)
    VEC_PUSH (load->ir->arena, c->values, value);
  c->values.at[at] = value;
}

/* Whether E is a load that moves with the loop, in one of its plain groups. */
static bool
is_tracked (const struct rotation *r, const struct expr *e)
{
  return e->op == OP_LOAD && e->group > 0 && e->group < 63
         && (r->loop->plain_groups >> e->group & 1)
         && expr_contains (e, r->counter);
}

static struct expr *
note_touched (struct expr *e, void *data)
{
  struct rotation *r = data;
  if (is_tracked (r, e))
    expr_vec_add (&r->touched, e);
  return e->traits & HAS_LOAD ? NULL : e;
}

/* Return LOAD as it is where the counter is AT.  */
static struct expr *
moved (const struct rotation *r, struct expr *load, struct expr *at)
{
  return expr_load (load->type,
                    expr_collect (expr_replace (load->arg[0], r->counter, at)),
                    (int)load->group);
}

/* Return the name that the previous iteration has for LOAD, or null if it does
   not touch it.  */
static struct expr *
former_name (const struct rotation *r, struct expr *load)
{
  struct expr *former = moved (r, load, expr_plus (r->counter, 1));
  FOR_EACH (other, r->touched)
    if (other == former)
      return former;
  return NULL;
}

static struct expr *
replace_load (struct expr *e, void *data)
{
  struct rotation *r = data;
  if (!is_tracked (r, e))
    return e->traits & HAS_LOAD ? NULL : e;
  struct expr *value = look_up (&r->known, e);
  if (value)
    return value;
  if (former_name (r, e))
    {
      value = ir_new_var (e->ir, VAR_SCALAR, e->type, "kept");
      remember (&r->inherited, e, value);
    }
  else
    value = emit_var (&r->body, "loaded", e);
  remember (&r->known, e, value);
  return value;
}

/* Whether E loads only what it is sure to.  */
static bool
is_eager (const struct expr *e)
{

  for (int i = 0; (e->traits & HAS_LOAD) && i < e->n_args; i++)
    if (!is_eager (e->arg[i])
        || (i >= eager_operands (e) && may_trap_beyond (e->arg[i], e->arg[0])))
      return false;
  return true;
}

void
emit_rotated (stmt_vec *block, struct stmt *loop)
{
  const struct range *range = &loop->ranges.at[0];
  struct rotation r = { .loop = loop, .counter = range->var };
  bool is_straight = range->step == 1;
  FOR_EACH (stmt, loop->body)
    is_straight
        = is_straight && stmt->kind == STMT_ASSIGN && is_eager (stmt->value);
  if (!is_straight)
    {
      VEC_PUSH (loop->ir->arena, *block, loop);
      return;
    }

  FOR_EACH (stmt, loop->body)
    {
      expr_rewrite (stmt->value, note_touched, &r);
      expr_rewrite (stmt->target, note_touched, &r);
    }
  FOR_EACH (stmt, loop->body)
    {
      struct expr *value = expr_rewrite (stmt->value, replace_load, &r);
      if (is_tracked (&r, stmt->target))
        remember (&r.known, stmt->target,
                  value = emit_var (&r.body, "stored", value));
      emit_assign (&r.body, stmt->target, value)->origin = stmt->origin;
    }

  /* All values move on at once.  */
  block = emit_if (block, expr_le (range->first, range->last));
  expr_vec next = { 0 };
  FOR_EACH (load, r.inherited.loads)
    {
      emit_assign (block, look_up (&r.inherited, load),
                   moved (&r, load, range->first));
      struct expr *value = look_up (&r.known, former_name (&r, load));
      VEC_PUSH (
          loop->ir->arena, next,
          emit_var (&r.body, "next", value ? value : former_name (&r, load)));
    }
  for (int i = 0; i < next.n; i++)
    emit_assign (&r.body, r.inherited.values.at[i], next.at[i]);
  loop->body = r.body;
  loop->plain_groups = 0;
  VEC_PUSH (loop->ir->arena, *block, loop);
}
