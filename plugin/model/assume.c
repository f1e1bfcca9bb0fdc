/* Recording assumptions, and dropping those that always hold.  */

#include "model/assume.h"

#include "model/range.h"
#include "normalise/rounding.h"

const char *
assumption_name (enum assumption_kind kind)
{
  static const char *const names[ASSUMPTION_KINDS] = {
    [ASSUME_INVARIANT_LOAD] = "a size or base may be overwritten",
    [ASSUME_NO_WRAP] = "an index may wrap",
    [ASSUME_NO_EXIT] = "a loop may not run to its end",
    [ASSUME_UNIT_STRIDE] = "a stride is not 1",
    [ASSUME_EQUAL_ROWS] = "a loop may not run to its end",
    [ASSUME_EQUAL_BOUNDS] = "lower bounds differ",
    [ASSUME_WHOLE_BLOCKS] = "a block is not whole",
    [ASSUME_OWN_STRIDE] = "a stride is not 1",
    [ASSUME_ROW_BOUNDS] = "a subscript leaves its row",
    [ASSUME_NO_OVERLAP] = "arrays overlap",
    [ASSUME_READABLE] = "a size or base cannot be read",
    [ASSUME_SMALL_PARAMETERS] = "a size is out of range",
    [ASSUME_QUIET_CALL] = "a call sets errno",
    [ASSUME_ENOUGH_WORK] = "too little work",
    [ASSUME_MEMORY] = "out of memory",
    [ASSUME_ENABLED] = "disabled",
  };
  return names[kind];
}

struct assumption *
add_assumption (const struct site *site, enum assumption_kind kind)
{
  struct arena *arena = site->scop->job->arena;
  struct assumption *a = NEW (arena, struct assumption);
  a->kind = kind;
  a->origin = site->origin;
  a->path = site->path;
  a->points = site->domain;
  VEC_PUSH (arena, site->scop->assumptions, a);
  return a;
}

/* Whether a store of the region may change what E loads.  */
static bool
may_be_overwritten (const struct expr *e)
{
  bool may = e->op == OP_LOAD && e->group != GROUP_UNALIASED;
  for (int i = 0; (e->traits & HAS_LOAD) && i < e->n_args; i++)
    may |= may_be_overwritten (e->arg[i]);
  return may;
}

void
add_exit (const struct site *site, const struct expr *test)
{
  struct exit *exit = NEW (site->scop->job->arena, struct exit);
  *exit = (struct exit){ site->path, may_be_overwritten (test) };
  VEC_PUSH (site->scop->job->arena, site->scop->exits, exit);
}

/* Assume that CONDITION is false wherever POINTS is not empty.  An exit is
   recorded each time, since it matters what it precedes.  */
static void
assume_never (const struct site *site, enum assumption_kind kind,
              __isl_take isl_set *points, struct expr *condition)
{
  struct scop *scop = site->scop;
  isl_set *where = own_set (scop->job, isl_set_params (points));
  if (take_set_is_empty (isl_set_intersect (isl_set_copy (where),
                                            isl_set_copy (scop->context))))
    return;
  FOR_EACH (old, scop->assumptions)
    if (kind != ASSUME_NO_EXIT && old->condition == condition
        && isl_set_plain_is_equal (old->where, where) == isl_bool_true)
      return;
  struct assumption *a = add_assumption (site, kind);
  a->where = where;
  a->condition = condition;
}

/* Whether E calls nothing but what is a few instructions.  */
static bool
has_only_simple_calls (const struct expr *e)
{
  bool is_simple = e->op != OP_CALL
                   || (e->callee->vector_form != VECTOR_NONE
                       && e->callee->errno_effect == ERRNO_UNTOUCHED);
  for (int i = 0; (e->traits & HAS_CALL) && i < e->n_args; i++)
    is_simple = is_simple && has_only_simple_calls (e->arg[i]);
  return is_simple;
}

/* Whether ATOM raises in the guard only the flags that it does in the source,
   as a scaled counter does.  Data may be overwritten before the source reads
   it, and a device may round differently.  */
static bool
raises_same_flags (const struct site *site, const struct expr *atom)
{
  return !(atom->traits & (HAS_CALL | HAS_REAL))
         || (!(atom->traits & HAS_LOAD) && has_only_simple_calls (atom)
             && !site->scop->job->target.device);
}

/* Whether ATOM is the outcome of a test, as assume_false spells that.  An
   inspector makes such tests in the order of the source, and stops where that
   does, so it raises no flag of its own.  */
static bool
is_outcome (const struct expr *atom)
{
  return atom->op == OP_BARRIER && atom->arg[0]->op == OP_CONVERT
         && atom->arg[0]->arg[0]->type.kind == KIND_BOOL;
}

/* Whether the guard may evaluate ATOM for each value of its counters, either
   AT_ANY_COST or in much less time than SITE takes.  */
static bool
can_inspect (const struct site *site, const struct expr *atom,
             bool at_any_cost)
{
  isl_size depth = isl_set_dim (site->domain, isl_dim_set);
  return depth >= 0 && site->is_certain
         && (at_any_cost || atom->counters != (1u << depth) - 1)
         && !(atom->traits & (HAS_SCALAR | HAS_DIVISION))
         && !(rounding_of (&site->scop->job->target, atom, NULL)
              & ROUNDS_FREELY)
         && (raises_same_flags (site, atom)
             || (is_outcome (atom) && !(atom->traits & HAS_CALL)));
}

/* Add to B the product of the invariant SCALE and ATOM.  */
static bool
add_summand (const struct site *site, struct bounded *b, bool is_vital,
             const struct poly *scale, struct expr *atom, int64_t factor)
{
  struct job *job = site->scop->job;
  struct summand s = { .scale = poly_scale (scale, factor) };
  isl_pw_aff *f = affine_function (site, poly_atom (atom));
  if (f)
    {
      /* Affine parts with the same scale are bounded together, exactly.  */
      f = isl_pw_aff_scale_val (f, isl_val_int_from_si (job->ctx, factor));
      for (int i = 0; i < b->summands.n; i++)
        {
          struct summand *old = &b->summands.at[i];
          if (old->affine && poly_equal (old->scale, scale))
            {
              old->affine = own_pw_aff (
                  job, isl_pw_aff_add (isl_pw_aff_copy (old->affine), f));
              return true;
            }
        }
      s = (struct summand){ .scale = scale, .affine = own_pw_aff (job, f) };
    }
  else
    {
      struct bounds range
          = value_range (site->scop->region, atom, site->known);
      s.low = range.low;
      s.high = range.high;
      bool is_bounded = s.low && s.high;
      if (can_inspect (site, atom, !is_bounded && is_vital))
        s.inspected = atom;
      else if (!is_bounded)
        return false;
    }
  VEC_PUSH (job->arena, b->summands, s);
  return s.scale != NULL;
}

const struct bounded *
bound_poly (const struct site *site, const struct poly *p, bool is_vital)
{
  if (!p)
    return NULL;
  struct bounded *b = NEW (p->ir->arena, struct bounded);
  b->domain = site->domain;
  b->known = site->known;
  b->whole = p;
  b->invariant = poly_filter (p, varies, false);
  p = poly_filter (p, varies, true);
  for (int i = 0; i < p->n; i++)
    {
      struct term scale = { .factor = 1 };
      struct expr *atom = NULL;
      for (int j = 0; j < p->term[i].degree; j++)
        {
          struct expr *e = p->term[i].atom[j];
          if (!varies (e))
            scale.atom[scale.degree++] = e;
          else
            atom = atom ? expr_mul (expr_to_index (atom), expr_to_index (e))
                        : e;
        }
      if (!atom
          || !add_summand (site, b, is_vital, poly_term (p->ir, &scale), atom,
                           p->term[i].factor))
        return NULL;
    }
  return b;
}

const struct bounded *
bound_by_size (const struct site *site, const struct poly *p, int64_t most)
{
  struct ir *ir = p->ir;
  struct bounded *b = NEW (ir->arena, struct bounded);
  *b = (struct bounded){ .domain = site->domain,
                         .whole = p,
                         .invariant = poly_constant (ir, 0) };
  VEC_PUSH (ir->arena, b->summands,
            (struct summand){ .scale = poly_constant (ir, 1),
                              .low = expr_index (ir, 0),
                              .high = expr_index (ir, most) });
  return b;
}

bool
needs_inspector (const struct bounded *b)
{
  for (int i = 0; b && i < b->summands.n; i++)
    if (b->summands.at[i].inspected)
      return true;
  return false;
}

unsigned
inspected_counters (const struct bounded *b)
{
  unsigned counters = 0;
  for (int i = 0; i < b->summands.n; i++)
    if (b->summands.at[i].inspected)
      counters |= b->summands.at[i].inspected->counters;
  return counters;
}

/* Whether P needs no parameter but those that loop bounds tend to have.  */
static bool
is_linear (const struct poly *p)
{
  return p->n == 0 || p->term[0].degree <= 1;
}

static bool
is_atom (const struct poly *p)
{
  return p->n == 1 && p->term[0].degree == 1 && p->term[0].factor == 1;
}

/* Return the points of SITE where F is below LOW or above HIGH.  */
static __isl_give isl_set *
points_outside (const struct site *site, __isl_take isl_pw_aff *f, int64_t low,
                int64_t high)
{
  isl_ctx *ctx = site->scop->job->ctx;
  isl_map *graph = isl_map_intersect_domain (isl_map_from_pw_aff (f),
                                             isl_set_copy (site->domain));
  isl_map *outside = isl_map_empty (isl_map_get_space (graph));
  if (low > INT64_MIN)
    outside = isl_map_union (
        outside, isl_map_upper_bound_val (isl_map_copy (graph), isl_dim_out, 0,
                                          isl_val_int_from_si (ctx, low - 1)));
  if (high < INT64_MAX)
    outside = isl_map_union (
        outside,
        isl_map_lower_bound_val (isl_map_copy (graph), isl_dim_out, 0,
                                 isl_val_int_from_si (ctx, high + 1)));
  isl_map_free (graph);
  return isl_map_domain (outside);
}

/* Whether an inspector gets to A only after SITE.  The exits within a block
   are modelled before any of its assignments.  */
static bool
is_inspected_after (const struct assumption *a, const struct site *site)
{
  const struct path *x = a->path, *y = site->path;
  int d = 0;
  while (d < x->depth && d < y->depth && x->step[d] == y->step[d])
    d++;
  return needs_inspector (a->value) && x->step[d] > y->step[d];
}

static bool
is_assumed (const struct site *site, const struct poly *p, int64_t low,
            int64_t high)
{
  FOR_EACH (old, site->scop->assumptions)
    if (old->value && old->low >= low && old->high <= high
        && poly_equal (old->value->whole, p) && !is_inspected_after (old, site)
        && (!old->value->known || old->value->known == site->known)
        && isl_set_plain_is_equal (old->value->domain, site->domain)
               == isl_bool_true)
      return true;
  return false;
}

bool
assume_range (const struct site *site, enum assumption_kind kind,
              const struct poly *p, int64_t low, int64_t high)
{
  if (!p)
    return false;
  site->scop->n_asked++;
  if ((low == INT64_MIN && high == INT64_MAX && is_atom (p))
      || (kind != ASSUME_NO_EXIT && is_assumed (site, p, low, high)))
    return true;

  isl_pw_aff *f = is_linear (p) ? affine_function (site, p) : NULL;
  if (f)
    {
      assume_never (site, kind, points_outside (site, f, low, high),
                    expr_bool (p->ir, true));
      return true;
    }
  const struct bounded *value = bound_poly (site, p, kind != ASSUME_NO_WRAP);
  if (!value)
    return false;
  struct assumption *a = add_assumption (site, kind);
  a->value = value;
  a->low = low;
  a->high = high;
  return true;
}

bool
assume_false (const struct site *site, enum assumption_kind kind,
              struct expr *condition)
{
  if (condition->op == OP_OR)
    {
      struct site second = *site;
      second.is_certain &= expr_is_static (condition->arg[1]);
      return assume_false (site, kind, condition->arg[0])
             && assume_false (&second, kind, condition->arg[1]);
    }

  struct site narrow = *site;
  struct expr *rest = narrow_site (&narrow, condition);
  if (!rest->counters && !(rest->traits & (HAS_LOAD | HAS_CALL | HAS_SCALAR))
      && (site->is_certain || !(rest->traits & MAY_TRAP)))
    {
      /* A divisor may be a preload that the source has overwritten.  */
      assume_never (&narrow, kind, isl_set_copy (narrow.domain),
                    without_traps (rest));
      return true;
    }

  /* The last test is the one that decides; the others only lead to it.  */
  narrow.is_certain = site->is_certain && rest->op != OP_AND;
  if (rest->op == OP_AND)
    return assume_false (&narrow, kind, rest->arg[1]);
  if (rest->op == OP_OR)
    return assume_false (&narrow, kind, rest);
  if ((rest->op != OP_LT && rest->op != OP_LE)
      || !is_integer (rest->arg[0]->type)
      || rest->arg[0]->type.kind == KIND_POINTER)
    {
      struct expr *outcome = expr_unary (OP_BARRIER, expr_to_index (rest));
      return can_inspect (&narrow, outcome, true)
             && assume_range (&narrow, kind, poly_atom (outcome), 0, 0);
    }
  /* An unsigned limit is large enough if it is so when read as signed.  */
  struct expr *limit = rest->arg[0];
  if (limit->type.kind == KIND_UNSIGNED && limit->type.bits == 64)
    limit = expr_to_index (limit);
  return assume_range (&narrow, kind,
                       poly_sub (exact_poly (&narrow, limit),
                                 exact_poly (&narrow, rest->arg[1])),
                       rest->op == OP_LE, INT64_MAX);
}
