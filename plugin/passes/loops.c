/* What the passes share to analyse and rewrite loops.  */

#include "passes/loops.h"

#include "ir/poly.h"

static void
rewrite_block (struct job *job, stmt_vec *block, loop_rewriter *rewrite,
               const struct stmt *outer_owner)
{
  stmt_vec result = { 0 };
  FOR_EACH (stmt, *block)
    {
      const struct stmt *owner
          = stmt->lanes || stmt->copies ? stmt : outer_owner;
      rewrite_block (job, &stmt->body, rewrite, owner);
      rewrite_block (job, &stmt->otherwise, rewrite, owner);
      if (stmt->kind == STMT_FOR)
        rewrite (job, &result, stmt, owner);
      else
        emit_stmt (&result, stmt);
    }
  *block = result;
}

static struct expr *
check_size (struct expr *e, void *job)
{
  if (e->size >= MAX_EXPR_SIZE)
    decline_expression (job, NO_ORIGIN);
  return e;
}

void
rewrite_loops (struct job *job, struct kernel *kernel, loop_rewriter *rewrite)
{
  rewrite_block (job, &kernel->body, rewrite, NULL);
  visit_stmts (&kernel->body, check_size, job);
}

struct expr *
has_iterations (const struct stmt *loop)
{
  return expr_le (range_of (loop)->first, range_of (loop)->last);
}

static void
note_loop (const struct stmt *stmt, void *count)
{
  *(int *)count += stmt->kind == STMT_FOR || stmt->settles;
}

bool
holds_loop (const struct stmt *stmt)
{
  int count = 0;
  walk_stmt (stmt, note_loop, &count);
  return count > (stmt->kind == STMT_FOR || stmt->settles);
}

static void
note_effects (const struct stmt *stmt, void *data)
{
  struct effects *effects = data;
  struct arena *arena = stmt->ir->arena;
  if (stmt->kind == STMT_FOR)
    VEC_PUSH (arena, effects->variables, range_of (stmt)->var);
  else if (stmt->kind == STMT_ASSIGN && stmt->target->op == OP_VAR)
    VEC_PUSH (arena, effects->variables, stmt->target);
  else if (stmt->kind == STMT_ASSIGN)
    VEC_PUSH (arena, effects->stores, stmt->target);
  else if (stmt->kind != STMT_IF)
    effects->are_unknown = true;
  if (stmt->slot)
    VEC_PUSH (arena, effects->variables, stmt->slot);
}

struct effects
effects_of (const struct stmt *stmt)
{
  struct effects effects = { 0 };
  walk_stmt (stmt, note_effects, &effects);
  return effects;
}

bool
is_invariant (const struct effects *effects, const struct expr *e)
{
  return !effects->are_unknown && !expr_contains_any (e, &effects->variables)
         && !may_read_any (e, &effects->stores);
}

struct stmt *
split_off_groups (stmt_vec *block, struct stmt *loop, int width)
{
  struct range *range = range_of (loop);
  int64_t step = range->step * width;
  struct expr *span = expr_collect (
      expr_plus (expr_sub (range->last, range->first), range->step));
  struct expr *groups
      = expr_with_int (OP_FLOOR_DIV, expr_with_int (OP_MAX, span, 0), step);
  struct expr *end = expr_add (range->first, expr_times (groups, step));
  if (span->op != OP_CONST)
    end = emit_var (block, "end", end);
  struct stmt *head
      = emit_for (block, range->var, range->first, expr_plus (end, -1));
  range_of (head)->step = step;
  range->first = end;
  return head;
}

void
emit_unless_empty (stmt_vec *block, struct stmt *loop)
{
  struct expr *span = expr_collect (
      expr_sub (range_of (loop)->last, range_of (loop)->first));
  if (span->op != OP_CONST || span->value >= 0)
    emit_stmt (block, loop);
}

struct location
location_of (struct job *job, const struct expr *load)
{
  struct expr *address = load->arg[0];
  void **known = ANSWER (job, "location", address);
  if (!*known)
    {
      struct location *location = *known = NEW (job->arena, struct location);
      const struct poly *p = poly_of_index (address_offset (address));
      if (p && p->n && p->term[p->n - 1].degree == 0)
        location->offset = p->term[p->n - 1].factor;
      p = poly_sub (p, poly_constant (job->ir, location->offset));
      *location = p ? (struct location){ expr_add (address_base (address),
                                                   poly_to_expr (p)),
                                         location->offset }
                    : (struct location){ address, 0 };
    }
  return *(struct location *)*known;
}

static bool
may_share_group (const struct expr *a, const struct expr *b)
{
  return a->group == b->group || a->group <= 0 || b->group <= 0;
}

/* Return a number that divides the distance between the addresses A and B, as
   the size of a record does for two in one array.  Return 0 if they are equal.
 */
static int64_t
common_pitch (struct job *job, struct expr *a, struct expr *b)
{
  if (a == b || address_base (a) != address_base (b))
    return a != b;
  void **known = ANSWER (job, "pitch", a, b);
  if (!*known)
    {
      const struct poly *distance
          = poly_sub (poly_of_index (address_offset (a)),
                      poly_of_index (address_offset (b)));
      *known = expr_index (job->ir, distance ? poly_content (distance) : 1);
    }
  return ((const struct expr *)*known)->value;
}

bool
may_overlap (struct job *job, const struct expr *a, const struct expr *b)
{
  if (!may_share_group (a, b))
    return false;
  struct location x = location_of (job, a), y = location_of (job, b);
  int64_t pitch = common_pitch (job, x.base, y.base), gap;
  if (__builtin_sub_overflow (y.offset, x.offset, &gap) || pitch < 0)
    return true;
  if (pitch == 0)
    return gap < type_bytes (a->type) && gap > -type_bytes (b->type);
  gap = gap % pitch < 0 ? gap % pitch + pitch : gap % pitch;
  return gap < type_bytes (a->type) || pitch - gap < type_bytes (b->type);
}

static struct expr *
note_reader (struct expr *e, void *found)
{
  *(bool *)found |= e->op == OP_CALL && e->callee->reads_memory;
  return e->traits & HAS_CALL ? NULL : e;
}

bool
calls_reader (const struct stmt *stmt)
{
  bool found = false;
  visit_stmts (&(stmt_vec){ (struct stmt **)&stmt, 1 }, note_reader, &found);
  return found;
}

static struct expr *
cross_out (struct expr *e, void *data)
{
  struct expr **var = data;
  *var = *var && expr_contains (e, *var) ? NULL : *var;
  return e;
}

bool
stmts_mention (const stmt_vec *stmts, struct expr *var)
{
  visit_stmts (stmts, cross_out, &var);
  return !var;
}

bool
may_read_any (const struct expr *e, const expr_vec *stores)
{
  if (!(e->traits & (HAS_LOAD | HAS_CALL)))
    return false;
  FOR_EACH (store, *stores)
    if (e->op == OP_LOAD ? may_share_group (e, store)
                         : e->op == OP_CALL && e->callee->reads_memory)
      return true;
  for (int i = 0; i < e->n_args; i++)
    if (may_read_any (e->arg[i], stores))
      return true;
  return false;
}

bool
find_stride (const struct expr *load, const struct expr *var, int64_t *bytes)
{
  const struct poly *offset = poly_of_index (address_offset (load->arg[0]));
  if (!offset || expr_contains (address_base (load->arg[0]), var))
    return false;
  for (int i = 0; i < offset->n; i++)
    for (int j = 0; j < offset->term[i].degree; j++)
      if (offset->term[i].atom[j] != var
          && expr_contains (offset->term[i].atom[j], var))
        return false;
  return poly_is_constant (poly_coefficient (offset, var), bytes);
}

bool
has_one_name (struct job *job, const struct expr *store,
              const expr_vec *accesses)
{
  FOR_EACH (other, *accesses)
    if (other != store && may_overlap (job, store, other))
      return false;
  return true;
}
