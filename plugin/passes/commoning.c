/* Predictive commoning: keeping in variables what one iteration of a loop
   leaves for the next.

   GCC does this for one row of a recurrence, but cannot tell several rows
   apart, so each step would wait for a store and a load.  */

#include "passes/loops.h"
#include "ir/poly.h"

/* Each of LOADS has the value in the same place of VALUES.  */
struct contents
{
  expr_vec loads, values;
};

struct commoning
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
is_tracked (const struct commoning *r, const struct expr *e)
{
  return e->op == OP_LOAD && e->group > 0 && e->group < 63
         && (r->loop->plain_groups >> e->group & 1)
         && expr_contains (e, r->counter);
}

static struct expr *
note_touched (struct expr *e, void *data)
{
  struct commoning *r = data;
  if (is_tracked (r, e))
    expr_vec_add (&r->touched, e);
  return e->traits & HAS_LOAD ? NULL : e;
}

/* Return LOAD as it is where the counter is AT.  */
static struct expr *
moved (const struct commoning *r, struct expr *load, struct expr *at)
{
  return expr_load (load->type,
                    expr_collect (expr_replace (load->arg[0], r->counter, at)),
                    (int)load->group);
}

/* Return the name that the previous iteration has for LOAD, or null if it does
   not touch it.  */
static struct expr *
former_name (const struct commoning *r, struct expr *load)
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
  struct commoning *r = data;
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

/* Return the groups in which LOOP stores, and whose accesses there are whole
   elements at fixed distances.  Memory that is private to the lanes of OWNER
   is as quick as a variable.  */
static uint64_t
find_plain_groups (struct job *job, const struct stmt *loop,
                   const struct stmt *owner)
{
  expr_vec stores = { 0 }, accesses = { 0 }, variables = { 0 };
  list_targets (loop, OP_LOAD, &stores);
  list_targets (loop, OP_VAR, &variables);
  list_accesses (loop, &accesses);
  uint64_t groups = 0, others = 0;
  FOR_EACH (store, stores)
    {
      int size = type_bytes (store->type);
      int64_t stride = 0;
      struct location at = location_of (job, store);
      bool is_plain = find_stride (store, range_of (loop)->var, &stride)
                      && stride && stride % size == 0
                      && !(at.base->traits & HAS_CALL)
                      && !expr_contains_any (store, &variables)
                      && !may_read_any (at.base, &stores)
                      && !(owner->slot && expr_contains (store, owner->slot));
      FOR_EACH (other, accesses)
        is_plain &= (other->group != store->group && other->group != 0)
                    || (same_type (other->type, store->type)
                        && location_of (job, other).base == at.base
                        && (location_of (job, other).offset - at.offset) % size
                               == 0);
      if (store->group <= 0)
        return 0;
      if (store->group < 63)
        *(is_plain ? &groups : &others) |= UINT64_C (1) << store->group;
    }
  return groups & ~others;
}

/* Whether the next iteration of R's loop overwrites STORE, and reads it only
   from a variable.  */
static bool
is_overwritten (const struct commoning *r, struct expr *store)
{
  struct expr *later = is_tracked (r, store)
                           ? moved (r, store, expr_plus (r->counter, -1))
                           : NULL;
  FOR_EACH (stmt, r->loop->body)
    if (stmt->target == later && look_up (&r->inherited, later))
      return true;
  return false;
}

/* Take such stores out of R's body, and emit into AFTER those of the last
   iteration.  */
static void
sink_stores (struct commoning *r, stmt_vec *after)
{
  stmt_vec rest = { 0 };
  FOR_EACH (stmt, r->body)
    if (is_overwritten (r, stmt->target))
      emit_assign (after, moved (r, stmt->target, range_of (r->loop)->last),
                   look_up (&r->inherited, moved (r, stmt->target,
                                                  expr_plus (r->counter, -1))))
          ->origin
          = stmt->origin;
    else
      emit_stmt (&rest, stmt);
  r->body = rest;
}

static void
common_in_loop (struct job *job, stmt_vec *block, struct stmt *loop,
                const struct stmt *owner)
{
  if (owner && owner != loop && !calls_reader (loop))
    loop->plain_groups = find_plain_groups (job, loop, owner);
  const struct range *range = &loop->ranges.at[0];
  struct commoning r = { .loop = loop, .counter = range->var };
  bool is_straight = loop->plain_groups && range->step == 1;
  FOR_EACH (stmt, loop->body)
    is_straight = is_straight && stmt->kind == STMT_ASSIGN
                  && is_eager (stmt->value) && is_eager (stmt->target);
  if (!is_straight)
    {
      emit_stmt (block, loop);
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
      struct expr *target = stmt->target;
      if (is_tracked (&r, target))
        remember (&r.known, target,
                  value = emit_var (&r.body, "stored", value));
      else
        target = expr_rewrite (target, replace_load, &r);
      emit_assign (&r.body, target, value)->origin = stmt->origin;
    }

  /* All values move on at once.  */
  block = emit_if (block, has_iterations (loop));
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
  stmt_vec after = { 0 };
  sink_stores (&r, &after);
  loop->body = r.body;
  loop->plain_groups = 0;
  emit_stmt (block, loop);
  emit_all (block, &after);
}

void
common_predictively (struct job *job, struct kernel *kernel)
{
  rewrite_loops (job, kernel, common_in_loop);
}
