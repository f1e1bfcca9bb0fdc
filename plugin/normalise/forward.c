/* Forward substitution of scalars.

   A load moves past a store only if the two have different bases.  The store
   records that, and the guard proves that such accesses do not overlap.  */

#include "ir/poly.h"
#include "normalise/normalise.h"
#include "normalise/outline.h"
#include "normalise/rounding.h"

enum
{
  MAX_LINES = 8000,

  /* A term of a product is computed again by so many readers, if it has no
     more operations than a part of a complex product.  */
  MAX_TERM_READERS = 4,
  MAX_TERM_OPERATIONS = 3,
  MAX_TERM_HEIGHT = 5,

  /* The operations between a subscript and its address.  */
  MAX_ADDRESS_STEPS = 8,

  /* Those between a counter and an address that is computed in reals.  */
  MAX_SCALED_STEPS = 12,

  /* A statement stops growing at this size, and keeps its scalars.  */
  MAX_STATEMENT_SIZE = MAX_EXPR_SIZE / 2,

  /* A smaller statement is not what keeps its addresses from fitting.  */
  MIN_CROWDED_SIZE = MAX_STATEMENT_SIZE / 32
};

/* What an expression is made of, with all the scalars that lead to it.  */
struct ancestry
{
  unsigned traits, counters;
  int height;    /* The most scalars in a row.  */
  int to_choice; /* The fewest on the way to a choice of an index.  */
};

struct forwarder
{
  struct outline outline;
  struct line *lines;
  int *assignments;    /* By variable: how many steps assign it.  */
  struct expr **value; /* By variable: what the last of them assigns.  */
  int *whole_size;     /* By variable: that with all its scalars forwarded.  */
  unsigned *rounding;  /* By variable: how what is assigned to it rounds.  */
  struct ancestry *ancestry; /* By variable, if it is assigned once.  */
};

/* Return ADDRESS's base.  For a row, that is the base of its table, and each
   such indirection adds one to *LEVEL.  */
static struct expr *
root (const struct forwarder *f, struct expr *address, int *level)
{
  struct expr *base = address_base (address);
  if (base->op == OP_VAR && f->assignments[base->var->id] == 1)
    return root (f, f->value[base->var->id], level);
  if (base->op != OP_LOAD)
    return base;
  ++*level;
  return root (f, base->arg[0], level);
}

struct tables
{
  const struct forwarder *f;
  expr_vec roots;
};

static struct expr *
note_table (struct expr *e, void *data)
{
  struct tables *tables = data;
  int level = 0;
  struct expr *base
      = e->op == OP_LOAD ? root (tables->f, e->arg[0], &level) : NULL;
  if (level > 0)
    expr_vec_add (&tables->roots, base);
  return e->traits & HAS_LOAD ? NULL : e;
}

/* A pointer that is preloaded from a table of rows will count as one of them:
   see restore_rows.  Have `root' look through it.  */
static void
note_preloaded_rows (struct forwarder *f)
{
  struct tables tables = { .f = f };
  for (int at = 0; at < f->outline.lines.n; at++)
    if (f->lines[at].step->kind == STEP_ASSIGN)
      step_rewrite (f->lines[at].step, note_table, &tables);
  for (int at = 0; at < f->outline.lines.n; at++)
    {
      const struct step *step = f->lines[at].step;
      FOR_EACH (table, tables.roots)
        if (step->kind == STEP_PRELOAD
            && address_base (step->value->arg[0]) == table)
          {
            f->assignments[step->target->var->id] = 1;
            f->value[step->target->var->id] = step->value;
          }
    }
}

static bool
may_overlap (const struct forwarder *f, struct expr *a, struct expr *b)
{
  int level_a = 0, level_b = 0;
  a = root (f, a, &level_a);
  b = root (f, b, &level_b);
  return !expr_is_static (a) || !expr_is_static (b)
         || (level_a == level_b && may_share_base (a, b));
}

/* Whether an assignment to TARGET may change the value of E.  */
static bool
changes (const struct forwarder *f, struct expr *target, struct expr *e)
{
  if (target->op == OP_VAR)
    return expr_contains (e, target);
  if (!(e->traits & (HAS_LOAD | HAS_CALL)))
    return false;
  if ((e->op == OP_LOAD && may_overlap (f, target->arg[0], e->arg[0]))
      || (e->op == OP_CALL && e->callee->reads_memory))
    return true;
  for (int i = 0; i < e->n_args; i++)
    if (changes (f, target, e->arg[i]))
      return true;
  return false;
}

/* Whether line TO evaluates its expressions in a loop that line FROM, which
   comes before it, is not in.  */
static bool
is_deeper (const struct forwarder *f, int from, int to)
{
  return f->lines[to].parent != f->lines[from].parent
         || f->lines[to].step->loop;
}

/* Return the end of the lines that may run between line FROM and line TO,
   which is within the loop around FROM.  */
static int
end_of_way (const struct forwarder *f, int from, int to)
{
  if (!is_deeper (f, from, to))
    return to;
  while (f->lines[to].parent != f->lines[from].parent)
    to = f->lines[to].parent;
  return f->lines[to].end;
}

static bool
is_store (const struct step *step)
{
  return step && step->kind == STEP_ASSIGN && step->target->op == OP_LOAD;
}

/* Whether STEP, which may be null, is a call that may set errno.  */
static bool
sets_errno (const struct step *step)
{
  return step && step->kind == STEP_ASSIGN && step->value->op == OP_CALL
         && step->value->callee->errno_effect != ERRNO_UNTOUCHED;
}

/* Whether line FROM loads the element that line TO stores, and STORE is to a
   neighbour of that, as to the other part of a complex number.  */
static bool
updates_neighbour (const struct forwarder *f, int from, int to,
                   const struct step *store)
{
  struct expr *load = f->lines[from].step->value;
  int64_t gap;
  return load->op == OP_LOAD && load == f->lines[to].step->target
         && is_store (store)
         && poly_gap (poly_of_index (load->arg[0]),
                      poly_of_index (store->target->arg[0]), &gap)
         && (gap >= type_bytes (store->target->type)
             || gap <= -type_bytes (load->type));
}

/* Put the loads in E in the group at DATA.  */
static struct expr *
regroup (struct expr *e, void *data)
{
  if (e->op == OP_LOAD && e->group == 0)
    return expr_load (e->type, e->arg[0], *(int *)data);
  return e->traits & HAS_LOAD ? NULL : e;
}

/* Return the value of line FROM, for use at line TO.  A load that passes a
   store, if only to errno, equals no other until the guard has tested its
   array for overlap.  If the two cancelled now, the model would never hear of
   that array.  */
static struct expr *
value_at (const struct forwarder *f, int from, int to)
{
  struct expr *value = f->lines[from].step->value;
  int group = GROUP_MOVED - from;
  struct expr *moved = expr_rewrite (value, regroup, &group), *result = value;
  for (int at = from + 1, end = end_of_way (f, from, to);
       at < end && moved != value; at++)
    if (is_store (f->lines[at].step)
        && !updates_neighbour (f, from, to, f->lines[at].step))
      {
        VEC_PUSH (value->ir->arena, f->lines[at].step->overtaken_by, group);
        result = moved;
      }
    else if (sets_errno (f->lines[at].step))
      result = moved;
  return result;
}

/* Whether the value that line FROM assigns is still the same at line TO.  */
static bool
reaches (const struct forwarder *f, int from, int to)
{
  if (to >= end_of_parent (&f->outline, from))
    return false;
  for (int at = from + 1, end = end_of_way (f, from, to); at < end; at++)
    {
      const struct step *step = f->lines[at].step;
      if (step && step->kind == STEP_ASSIGN
          && changes (f, step->target, f->lines[from].step->value)
          && !updates_neighbour (f, from, to, step))
        return false;
    }
  return true;
}

/* Whether E lets data choose between two static integers.  */
static bool
chooses_index (const struct expr *e)
{
  return e->op == OP_SELECT && is_integer (e->type)
         && !expr_is_static (e->arg[0]) && expr_is_static (e->arg[1])
         && expr_is_static (e->arg[2])
         && (e->arg[1]->counters | e->arg[2]->counters);
}

/* Return the ancestry of E.  That of each scalar is looked up, since the paths
   through them may multiply at each one.  What is not found lies further away
   than any line.  */
static struct ancestry
ancestry_of (const struct forwarder *f, const struct expr *e)
{
  if (e->op == OP_VAR && (e->traits & HAS_SCALAR))
    return f->ancestry[e->var->id].height
               ? f->ancestry[e->var->id]
               : (struct ancestry){ 0, 0, MAX_LINES, MAX_LINES };
  struct ancestry all
      = { e->traits, e->counters, 0, chooses_index (e) ? 0 : MAX_LINES };
  for (int i = 0; (e->traits & HAS_SCALAR) && i < e->n_args; i++)
    {
      struct ancestry own = ancestry_of (f, e->arg[i]);
      all.traits |= own.traits;
      all.counters |= own.counters;
      if (own.height > all.height)
        all.height = own.height;
      if (e->op != OP_LOAD && is_integer (e->arg[i]->type)
          && own.to_choice < all.to_choice)
        all.to_choice = own.to_choice;
    }
  return all;
}

static void
note_ancestry (struct forwarder *f)
{
  for (int at = 0; at < f->outline.lines.n; at++)
    {
      const struct step *step = f->lines[at].step;
      if (step->kind != STEP_ASSIGN || step->target->op != OP_VAR
          || f->assignments[step->target->var->id] != 1)
        continue;
      struct ancestry own = ancestry_of (f, step->value);
      own.height++;
      own.to_choice++;
      f->ancestry[step->target->var->id] = own;
    }
}

/* Whether the address E is computed from a choice of an index.  The model
   makes two loads of a load from it.  */
static bool
is_chosen (const struct forwarder *f, const struct expr *e)
{
  return ancestry_of (f, e).to_choice <= MAX_ADDRESS_STEPS;
}

/* Whether E costs no more to compute again than to keep.  Addresses and
   conditions must be whole for the model to understand them.  */
static bool
is_cheap (const struct expr *e)
{
  if (e->op == OP_CALL)
    return false;
  return e->n_args == 0 || e->op == OP_CONVERT || e->type.kind == KIND_BOOL
         || (is_integer (e->type) && e->type.bits == e->ir->pointer_type.bits);
}

/* Return E, or what is assigned to it if that happens once.  */
static const struct expr *
defined_as (const struct forwarder *f, const struct expr *e)
{
  return e->op == OP_VAR && f->assignments[e->var->id] == 1
             ? f->value[e->var->id]
             : e;
}

/* Return the counters that E varies with, or all if they are too far to be
   those of a term.  */
static unsigned
counters_of (const struct forwarder *f, const struct expr *e)
{
  struct ancestry all = ancestry_of (f, e);
  return all.height <= MAX_TERM_HEIGHT ? all.counters : ~0u;
}

/* Whether E is made, in no more than *BUDGET additions and multiplications, of
   operands that each lack one of the COUNTERS.  */
static bool
combines_reused (const struct forwarder *f, const struct expr *e,
                 unsigned counters, int *budget)
{
  if (counters & ~counters_of (f, e))
    return true;
  e = defined_as (f, e);
  if (e->op == OP_CONVERT)
    return combines_reused (f, e->arg[0], counters, budget);
  return e->op >= OP_ADD && e->op <= OP_MUL && --*budget >= 0
         && combines_reused (f, e->arg[0], counters, budget)
         && combines_reused (f, e->arg[1], counters, budget);
}

/* Whether E is a term of a product, which a register tile computes faster
   than it could be stored.  */
static bool
is_term (const struct forwarder *f, const struct expr *e)
{
  unsigned counters = counters_of (f, e);
  int budget = MAX_TERM_OPERATIONS;
  return counters != ~0u && __builtin_popcount (counters) >= 3
         && combines_reused (f, e, counters, &budget);
}

/* Whether E only scales a value by an invariant.  */
static bool
is_scaling (const struct expr *e)
{
  for (int i = 0; e->op == OP_MUL && i < 2; i++)
    if (!e->arg[i]->counters && !(e->arg[i]->traits & (HAS_LOAD | HAS_SCALAR)))
      return true;
  return false;
}

/* Whether VALUE had better stand in each of its N_READERS.  */
static bool
suits_forwarding (const struct forwarder *f, const struct expr *value,
                  int n_readers)
{
  if (value->op == OP_LOAD)
    return !is_chosen (f, value->arg[0]);
  return n_readers == 1 || is_cheap (value)
         || (f->outline.region->is_led_by_data && is_integer (value->type)
             && !(value->traits & (HAS_LOAD | HAS_CALL))
             && value->op != OP_SELECT)
         || (value->op != OP_CALL && is_integer (value->type)
             && is_chosen (f, value));
}

/* Whether E has none of the TRAITS, and comes by way of at most so many
   SCALARS in a row.  */
static bool
is_free_of (const struct forwarder *f, const struct expr *e, unsigned traits,
            int scalars)
{
  struct ancestry all = ancestry_of (f, e);
  return !(all.traits & traits) && all.height <= scalars;
}

/* Whether VAR is a part of an address in E, which may be null.  */
static bool
is_in_address (const struct expr *e, const struct expr *var)
{
  if (!e || !(e->traits & HAS_LOAD) || !(e->traits & HAS_SCALAR))
    return false;
  bool is = e->op == OP_LOAD && expr_contains (e->arg[0], var);
  for (int i = 0; e->op != OP_LOAD && i < e->n_args; i++)
    is = is || is_in_address (e->arg[i], var);
  return is;
}

/* Whether READER needs the value of STEP for an address that the guard could
   then evaluate: one that is computed from counters, or in integers.  */
static bool
completes_address (const struct forwarder *f, const struct step *step,
                   const struct step *reader)
{
  return (is_in_address (reader->value, step->target)
          || is_in_address (reader->target, step->target))
         && (is_free_of (f, step->value, HAS_LOAD, MAX_SCALED_STEPS)
             || (step->value->op != OP_LOAD
                 && is_free_of (f, step->value, HAS_REAL | HAS_CALL,
                                MAX_ADDRESS_STEPS)));
}

/* Return how often E, which may be null, has the scalar VAR.  */
static int
count_uses (const struct expr *e, const struct expr *var)
{
  int n = e == var;
  for (int i = 0; e && (e->traits & HAS_SCALAR) && i < e->n_args; i++)
    n += count_uses (e->arg[i], var);
  return n;
}

/* Whether E may jump when a real operand changes in its last place.  A test
   for a NaN does not.  */
static bool
may_jump (const struct expr *e)
{
  if (e->op == OP_CALL)
    return true;
  return e->type.kind != KIND_REAL && e->n_args > 0
         && e->arg[0]->type.kind == KIND_REAL
         && (e->n_args == 1 || e->arg[0] != e->arg[1]);
}

/* Whether a part of E, which may be null, may jump with the scalar VAR.  */
static bool
jumps_with (const struct expr *e, const struct expr *var)
{
  if (!e || !expr_contains (e, var))
    return false;
  bool does = may_jump (e);
  for (int i = 0; i < e->n_args; i++)
    does = does || jumps_with (e->arg[i], var);
  return does;
}

/* Whether line AT must be computed only once for its N READERS.  A copy of it
   may round differently, and that moves an address or an index a whole element
   away from the weight or the test that goes with it.  */
static bool
needs_one_rounding (const struct forwarder *f, int at, const int *readers,
                    int n)
{
  const struct expr *var = f->lines[at].step->target;
  if (var->type.kind != KIND_REAL
      || !(f->rounding[var->var->id] & ROUNDS_FREELY))
    return false;
  bool is_subscript = false, jumps = false, is_repeated = n > 1;
  for (int i = 0; i < n; i++)
    {
      const struct step *step = f->lines[readers[i]].step;
      const struct expr *parts[] = { step->guard, step->target, step->value };
      int uses = 0;
      for (int k = 0; k < LENGTH (parts); k++)
        {
          is_subscript |= is_in_address (parts[k], var);
          jumps |= jumps_with (parts[k], var);
          uses += count_uses (parts[k], var);
        }
      is_repeated |= uses > 1 || is_deeper (f, at, readers[i]);
    }
  return (is_subscript && is_repeated) || (jumps && n > 1);
}

static bool
is_slow (const struct expr *e)
{
  return e->op == OP_CALL || (e->op == OP_DIV && e->type.kind == KIND_REAL);
}

/* Return the size of E once the scalars in its addresses are forwarded, and
   all the others too if it IS_ADDRESS.  */
static int
final_size (const struct forwarder *f, const struct expr *e, bool is_address)
{
  if (!(e->traits & HAS_SCALAR))
    return e->size;
  if (e->op == OP_VAR && is_address && f->assignments[e->var->id] == 1)
    return f->whole_size[e->var->id];
  int size = 1;
  for (int i = 0; i < e->n_args && size < MAX_EXPR_SIZE; i++)
    size += final_size (f, e->arg[i], is_address || e->op == OP_LOAD);
  return size < MAX_EXPR_SIZE ? size : MAX_EXPR_SIZE;
}

/* Whether STEP would lack the room to complete its addresses, if it grew into
   RESULT.  The model cannot bound an address that is left in a scalar.  */
static bool
crowds_addresses (const struct forwarder *f, const struct step *step,
                  const struct step *result)
{
  if (!result->target)
    return false;
  int size = final_size (f, result->value, false);
  return size + final_size (f, result->target, false) > MAX_STATEMENT_SIZE
         && step->value->size > MIN_CROWDED_SIZE;
}

/* Substitute VALUE for VAR in STEP itself, unless it would grow too large.  */
static bool
substitute (const struct forwarder *f, struct step *step, struct expr *var,
            struct expr *value)
{
  struct step result = *step;
  result.loop = NULL;
  step_replace (&result, var, value);
  if (result.guard->size > MAX_STATEMENT_SIZE
      || (result.target
          && result.target->size + result.value->size > MAX_STATEMENT_SIZE)
      || (value->type.kind == KIND_REAL
          && crowds_addresses (f, step, &result)))
    return false;
  result.loop = step->loop;
  *step = result;
  return true;
}

/* Whether line AT is a test on data directly in a loop that such tests lead.
   The steps that it guards must be seen to run together.  */
static bool
leads_region (const struct forwarder *f, int at)
{
  int parent = f->lines[at].parent;
  return parent >= 0 && f->lines[parent].step->loop->goes_on
         && f->lines[at].step->target->type.kind == KIND_BOOL;
}

/* Substitute the value of line AT into its readers, and delete the line if
   none is left.  */
static void
forward_line (struct forwarder *f, int at)
{
  const struct step *step = f->lines[at].step;
  if (leads_region (f, at))
    return;
  VEC (int) readers = { 0 };
  for (int i = at + 1; i < f->outline.lines.n; i++)
    if (f->lines[i].step && step_reads (f->lines[i].step, step->target))
      VEC_PUSH (step->guard->ir->arena, readers, i);
  if (needs_one_rounding (f, at, readers.at, readers.n))
    return;
  bool guards_loop = readers.n == 2 && f->lines[readers.at[0]].step->loop;
  bool suits = suits_forwarding (f, step->value, readers.n)
               || (guards_loop && is_scaling (step->value))
               || (readers.n <= MAX_TERM_READERS && is_term (f, step->value));

  int left = readers.n;
  for (int i = 0; i < readers.n; i++)
    {
      int to = readers.at[i];
      struct step *reader = f->lines[to].step;
      if (((suits && !(is_slow (step->value) && is_deeper (f, at, to)))
           || completes_address (f, step, reader))
          && reaches (f, at, to)
          && substitute (f, reader, step->target, value_at (f, at, to)))
        {
          reader->is_move |= step->is_move;
          left--;
        }
    }
  if (left == 0)
    f->lines[at].step = NULL;
}

/* The edges of a ragged row are to bound its loop, so they stay scalars.  */
static void
keep_edges_of_rows (struct forwarder *f)
{
  for (int at = 0; at < f->outline.lines.n; at++)
    {
      const struct region_loop *loop = f->lines[at].step->loop;
      if (loop && loop->row_first)
        {
          f->assignments[loop->row_first->var->id]++;
          f->assignments[loop->row_last->var->id]++;
        }
    }
}

bool
forward_scalars (struct job *job, struct region *region)
{
  int n_vars = job->ir->vars.n;
  struct forwarder f
      = { .outline = outline_region (region),
          .assignments = NEW_ARRAY (job->arena, int, n_vars),
          .value = NEW_ARRAY (job->arena, struct expr *, n_vars),
          .whole_size = NEW_ARRAY (job->arena, int, n_vars),
          .rounding = NEW_ARRAY (job->arena, unsigned, n_vars),
          .ancestry = NEW_ARRAY (job->arena, struct ancestry, n_vars) };
  f.lines = f.outline.lines.at;
  if (f.outline.lines.n > MAX_LINES)
    return decline_over (job, NO_ORIGIN, MAX_LINES, "assignments");

  for (int at = 0; at < f.outline.lines.n; at++)
    {
      const struct step *step = f.lines[at].step;
      if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR)
        {
          f.assignments[step->target->var->id]++;
          f.value[step->target->var->id] = step->value;
          f.whole_size[step->target->var->id]
              = final_size (&f, step->value, true);
          f.rounding[step->target->var->id]
              |= rounding_of (&job->target, step->value, f.rounding);
        }
    }
  FOR_EACH (output, region->outputs)
    f.assignments[output->var->id]++;
  keep_edges_of_rows (&f);
  note_ancestry (&f);
  note_preloaded_rows (&f);

  for (int at = f.outline.lines.n - 1; at >= 0 && job_ok (job); at--)
    {
      const struct step *step = f.lines[at].step;
      if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR
          && f.assignments[step->target->var->id] == 1 && !sets_errno (step))
        forward_line (&f, at);
    }
  outline_commit (&f.outline);
  return job_ok (job);
}
