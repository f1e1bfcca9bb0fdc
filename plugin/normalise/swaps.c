/* Recognising two stores that exchange their elements.

   As in forward.c, a value is taken to outlast a store to another base, since
   the guard proves that arrays do not overlap.  */

#include "normalise/normalise.h"
#include "normalise/outline.h"

enum
{
  MAX_MEMBERS = 4
};

static struct expr *
ungroup (struct expr *e, void *data)
{
  if (e->op != OP_LOAD)
    return e->traits & HAS_LOAD ? NULL : e;
  return expr_load (e->type, expr_rewrite (e->arg[0], ungroup, data), 0);
}

static bool
are_alike (struct expr *a, struct expr *b)
{
  return expr_rewrite (a, ungroup, NULL) == expr_rewrite (b, ungroup, NULL);
}

/* Whether the loads A and B may be from one array.  */
static bool
may_share_array (struct expr *a, struct expr *b)
{
  a = address_base (a->arg[0]);
  b = address_base (b->arg[0]);
  if (a->op == OP_LOAD && b->op == OP_LOAD)
    return may_share_array (a, b);
  return (a->op != OP_LOAD && !expr_is_invariant (a))
         || (b->op != OP_LOAD && !expr_is_invariant (b))
         || may_share_base (a, b);
}

/* Return the size of the records in an array of which the load E reads a
   member, or 0.  Set *MEMBER to its offset there.  */
static int64_t
record_size (struct expr *e, int64_t *member)
{
  struct expr *offset = address_offset (e->arg[0]);
  *member = 0;
  if (offset->op == OP_ADD && offset->arg[1]->op == OP_CONST)
    *member = offset->arg[1]->value, offset = offset->arg[0];
  if (offset->op == OP_CONVERT)
    offset = offset->arg[0];
  bool is_in_record = offset->op == OP_MUL && offset->type.bits == 64
                      && offset->arg[1]->op == OP_CONST && *member >= 0
                      && *member < offset->arg[1]->value;
  return is_in_record
                 && type_bytes (e->type) <= offset->arg[1]->value - *member
             ? offset->arg[1]->value
             : 0;
}

/* Whether the loads A and B are of different members of such records.  */
static bool
are_other_members (struct expr *a, struct expr *b)
{
  int64_t at_a, at_b, size = record_size (a, &at_a);
  return size && record_size (b, &at_b) == size
         && address_base (a->arg[0]) == address_base (b->arg[0])
         && expr_is_invariant (address_base (a->arg[0]))
         && (at_a + type_bytes (a->type) <= at_b
             || at_b + type_bytes (b->type) <= at_a);
}

/* Whether an assignment to TARGET may change the value of E.  */
static bool
changes (struct expr *target, struct expr *e)
{
  bool does
      = e == target
        || (e->op == OP_LOAD && target->op == OP_LOAD
            && may_share_array (e, target) && !are_other_members (e, target));
  for (int i = 0; i < e->n_args && !does; i++)
    does = changes (target, e->arg[i]);
  return does;
}

static bool
line_changes (const struct outline *outline, int at, struct expr *e)
{
  const struct step *step = outline->lines.at[at].step;
  return step && step->target
         && (changes (step->target, e)
             || (step->is_swap && changes (step->value, e)));
}

/* Return the only line that assigns VAR, or -1.  */
static int
sole_definition (const struct outline *outline, const struct expr *var)
{
  int found = -1, n = 0;
  for (int at = 0; var->op == OP_VAR && at < outline->lines.n; at++)
    if (line_assigns (outline, at, var))
      found = at, n++;
  return n == 1 ? found : -1;
}

/* Whether VALUE is a scalar that holds ELEMENT when line AT starts.  */
static bool
holds (const struct outline *outline, int at, struct expr *value,
       struct expr *element)
{
  const struct line *lines = outline->lines.at;
  int from = sole_definition (outline, value);
  if (from < 0 || from > at || lines[from].parent != lines[at].parent
      || !are_alike (lines[from].step->value, element)
      || !expr_implies (lines[at].step->guard, lines[from].step->guard))
    return false;
  for (int between = from + 1; between < at; between++)
    if (line_changes (outline, between, element))
      return false;
  return true;
}

static bool
is_store (const struct step *step)
{
  return step && step->kind == STEP_ASSIGN && step->target->op == OP_LOAD
         && !step->is_move && !step->is_swap;
}

/* Whether the stores A and B, at line AT, exchange two elements of an array.
 */
static bool
is_exchange (const struct outline *outline, int at, const struct step *a,
             const struct step *b)
{
  return may_share_array (a->target, b->target)
         && same_type (a->target->type, b->target->type)
         && !changes (a->target, a->guard)
         && !changes (a->target, a->target->arg[0])
         && !changes (a->target, b->target->arg[0])
         && (are_alike (a->value, b->target)
             || holds (outline, at, a->value, b->target))
         && holds (outline, at, b->value, a->target);
}

/* Whether the stores A and B may be made in either order.  */
static bool
commute (const struct step *a, const struct step *b)
{
  return !changes (a->target, b->target) && !changes (a->target, b->value)
         && !changes (a->target, b->guard) && !changes (b->target, a->target)
         && !changes (b->target, a->value) && !changes (b->target, a->guard)
         && are_other_members (a->target, b->target);
}

/* Return the line that completes an exchange which line AT starts, or -1.  The
   swaps of the members of two records are interleaved.  */
static int
find_partner (const struct outline *outline, int at)
{
  const struct line *lines = outline->lines.at;
  for (int next = at + 1;
       is_store (lines[at].step) && next < end_of_parent (outline, at); next++)
    {
      const struct step *b = lines[next].step;
      if (!b)
        continue;
      if (!is_store (b) || b->guard != lines[at].step->guard
          || next > at + MAX_MEMBERS)
        return -1;
      if (!is_exchange (outline, at, lines[at].step, b))
        continue;
      for (int between = at + 1; between < next; between++)
        if (lines[between].step && !commute (lines[between].step, b))
          return -1;
      return next;
    }
  return -1;
}

struct reload
{
  struct expr *pointer, *element;
};

static struct expr *
reload_base (struct expr *e, void *data)
{
  const struct reload *r = data;
  if (e->op != OP_LOAD || address_base (e->arg[0]) != r->pointer)
    return e->traits & HAS_LOAD ? NULL : e;
  return expr_load (e->type, expr_replace (e->arg[0], r->pointer, r->element),
                    (int)e->group);
}

/* Line AT has left a pointer in an element of a table.  Have the steps that
   follow load it from there, so that the model knows which row it is.  */
static void
reload_row (struct outline *outline, int at, struct reload r)
{
  const struct line *lines = outline->lines.at;
  for (int next = at + 1; next < end_of_parent (outline, at);
       next = lines[next].end)
    {
      for (int inner = next; inner < lines[next].end; inner++)
        if (line_changes (outline, inner, r.element)
            && !(is_store (lines[inner].step)
                 && address_base (lines[inner].step->target->arg[0])
                        == r.pointer))
          return;
      if (lines[next].step
          && expr_implies (lines[next].step->guard, lines[at].step->guard))
        {
          struct expr *guard = lines[next].step->guard;
          step_rewrite (lines[next].step, reload_base, &r);
          lines[next].step->guard = guard;
        }
    }
}

/* Delete the line that sets VALUE, if that is a scalar that nothing reads.  */
static void
delete_if_dead (struct outline *outline, const struct expr *value)
{
  int from = sole_definition (outline, value);
  for (int at = 0; from >= 0 && at < outline->lines.n; at++)
    if (at != from && line_mentions (outline, at, value))
      return;
  if (from >= 0)
    outline->lines.at[from].step = NULL;
}

/* Fuse line PARTNER into line AT.  If only one address is static, it is the
   target's.  */
static void
fuse (struct outline *outline, int at, int partner)
{
  struct step *swap = outline->lines.at[at].step;
  const struct step stores[] = { *swap, *outline->lines.at[partner].step };
  int first = (stores[0].target->traits & HAS_SCALAR) != 0;
  outline->lines.at[partner].step = NULL;
  swap->is_swap = true;
  swap->target = stores[first].target;
  swap->value = stores[!first].target;
  for (int i = 0; i < stores[1].overtaken_by.n; i++)
    VEC_PUSH (swap->guard->ir->arena, swap->overtaken_by,
              stores[1].overtaken_by.at[i]);
  if (stores[first].value->op == OP_VAR
      && stores[first].value->type.kind == KIND_POINTER)
    reload_row (outline, at,
                (struct reload){ stores[first].value, swap->target });
  for (int i = 0; i < 2; i++)
    delete_if_dead (outline, stores[i].value);
}

void
fuse_swaps (struct region *region)
{
  struct outline outline = outline_region (region);
  for (int at = 0; at < outline.lines.n; at++)
    {
      int partner = find_partner (&outline, at);
      if (partner >= 0)
        fuse (&outline, at, partner);
    }
  outline_commit (&outline);
}
