/* Splitting a statement into parts that have simpler expressions.  */

#include "model/specialise.h"

#include "model/divisions.h"

enum
{
  MAX_PARTS = 8,
  MAX_BORDERS = 8,

  /* A part of a domain that spans no more iterations is an edge of it.  */
  EDGE_WIDTH = 4
};

static void
rewrite_part (struct part *part,
              struct expr *(*replace) (struct expr *, void *), void *data)
{
  part->body = copy_body (&part->body);
  rewrite_body (&part->body, replace, data);
}

/* Whether CONDITION, which is not constant, may be affine.  */
static bool
tests_counters (const struct expr *condition)
{
  return expr_is_static (condition) && condition->counters;
}

/* Return a test of the counters by which E chooses a pointer, or null.  */
static struct expr *
find_base_test (struct expr *e)
{
  if (e->op == OP_SELECT && e->type.kind == KIND_POINTER
      && tests_counters (e->arg[0]) && !may_share_base (e->arg[1], e->arg[2]))
    return e->arg[0];
  struct expr *test = NULL;
  for (int i = 0; !test && (e->traits & HAS_POINTER) && i < e->n_args; i++)
    test = find_base_test (e->arg[i]);
  return test;
}

/* Return a choice between addresses with one base as a choice of offsets.  */
static struct expr *
hoist_base (struct expr *e, void *data)
{
  if (!(e->traits & HAS_POINTER))
    return e;
  if (e->op != OP_SELECT || e->type.kind != KIND_POINTER)
    return NULL;
  struct expr *a = expr_rewrite (e->arg[1], hoist_base, data);
  struct expr *b = expr_rewrite (e->arg[2], hoist_base, data);
  if (address_base (a) != address_base (b))
    return expr_select (expr_rewrite (e->arg[0], hoist_base, data), a, b);
  return expr_add (
      address_base (a),
      expr_select (e->arg[0], address_offset (a), address_offset (b)));
}

/* Narrow SITE to where CONDITION holds, if some of it is left and that is as
   simple in shape as before.  */
static bool
try_narrowing (struct site *site, struct expr *condition)
{
  isl_set *holds = where_holds (site, condition);
  if (holds == site->domain)
    return true;
  if (!holds || isl_set_is_empty (holds) != isl_bool_false
      || isl_set_n_basic_set (holds) > isl_set_n_basic_set (site->domain)
      || set_has_divisions (holds) > set_has_divisions (site->domain))
    return false;
  site->domain = holds;
  return true;
}

/* Whether A, rather than B, is what most iterations are likely to choose:
   the value that moves, or that is loaded, and not the one that pads.  */
static bool
is_main_arm (const struct expr *a, const struct expr *b)
{
  if (a->counters != b->counters)
    return a->counters > b->counters;
  return expr_is_static (a) ? a->size <= b->size : a->size >= b->size;
}

/* Whether SET has two points that are EDGE_WIDTH apart in dimension DIM.  */
static bool
is_wide (__isl_keep isl_set *set, int dim)
{
  isl_space *space = isl_set_get_space (set);
  isl_aff *moved = isl_aff_add_constant_si (
      aff_of_dim (isl_space_copy (space), dim), EDGE_WIDTH);
  isl_multi_aff *shift = isl_multi_aff_set_at (
      isl_multi_aff_identity_on_domain_space (space), dim, moved);
  return !take_set_is_empty (isl_set_intersect (
      isl_set_preimage_multi_aff (isl_set_copy (set), shift),
      isl_set_copy (set)));
}

/* Whether TEST holds only on an edge of SITE.  */
static bool
holds_on_edge (const struct site *site, struct expr *test)
{
  isl_set *holds = where_holds (site, test);
  for (int d = 0; holds && test->counters >> d; d++)
    if ((test->counters >> d & 1) && !is_wide (holds, d))
      {
        isl_set *fails = where_holds (site, expr_not (test));
        if (fails && is_wide (fails, d))
          return true;
      }
  return false;
}

/* SITE is being narrowed by the tests that have one of the WANTED counters. */
struct narrowing
{
  struct site *site;
  unsigned wanted, tested;
  bool is_coupled; /* One test has had several counters.  */
};

/* Narrow DATA to the interior of E, and return E as it is there.  */
static struct expr *
interior_of (struct expr *e, void *data)
{
  struct narrowing *n = data;
  if (!(e->counters & n->wanted))
    return e;
  bool is_extremum
      = (e->op == OP_MIN || e->op == OP_MAX) && expr_is_static (e);
  if (!is_extremum && !(e->op == OP_SELECT && tests_counters (e->arg[0])))
    return NULL;

  struct expr *a = e->arg[e->n_args - 2], *b = e->arg[e->n_args - 1], *test;
  if (is_extremum)
    {
      a = expr_rewrite (a, interior_of, data);
      b = expr_rewrite (b, interior_of, data);
      test = e->op == OP_MIN ? expr_le (a, b) : expr_le (b, a);
    }
  else
    test = expr_rewrite (e->arg[0], interior_of, data);

  if (test->counters && !(test->counters & n->wanted))
    return NULL;
  bool first = is_main_arm (a, b);
  first ^= holds_on_edge (n->site, first ? test : expr_not (test));
  if (!try_narrowing (n->site, first ? test : expr_not (test)))
    return e;
  n->tested |= test->counters;
  n->is_coupled |= __builtin_popcount (test->counters) > 1;
  return expr_rewrite (first ? a : b, interior_of, data);
}

/* Return the interior of PART.  The faces of a box of three or more dimensions
   hold many points, so only the ends of its rows are split off.  */
static struct part
find_interior (struct part part)
{
  struct part interior = part;
  struct narrowing all = { &interior.site, ~0u, 0, false };
  rewrite_part (&interior, interior_of, &all);
  unsigned innermost = 1u << part.site.path->depth >> 1;
  if (all.is_coupled || __builtin_popcount (all.tested) < 3
      || !(all.tested & innermost))
    return interior;
  interior = part;
  rewrite_part (&interior, interior_of,
                &(struct narrowing){ &interior.site, innermost, 0, false });
  return interior;
}

static void
add_part (struct part part, part_vec *parts)
{
  struct arena *arena = part.site.scop->job->arena;
  struct part *copy = NEW (arena, struct part);
  *copy = part;
  VEC_PUSH (arena, *parts, copy);
}

/* Return the invariant that E is throughout SITE, by its tests of the
   counters, or null.  */
static struct expr *
padding_of (struct site site, struct expr *e)
{
  if (e->op != OP_SELECT || !tests_counters (e->arg[0]))
    return e->n_args == 0 && !e->counters && !(e->traits & HAS_SCALAR) ? e
                                                                       : NULL;
  struct expr *padding = NULL;
  for (int i = 1; i <= 2; i++)
    {
      struct site arm = site;
      arm.domain
          = where_holds (&site, i == 1 ? e->arg[0] : expr_not (e->arg[0]));
      if (arm.domain && isl_set_is_empty (arm.domain) == isl_bool_true)
        continue;
      struct expr *own = arm.domain ? padding_of (arm, e->arg[i]) : NULL;
      if (!own || (padding && own != padding))
        return NULL;
      padding = own;
    }
  return padding;
}

/* Have BORDER do without its tests, if it only pads.  */
static void
simplify_border (struct part *border)
{
  struct expr *padding
      = border->body.n == 1
            ? padding_of (border->site, border->body.at[0]->value)
            : NULL;
  if (!padding)
    return;
  border->body = copy_body (&border->body);
  border->body.at[0]->value = padding;
}

static void
split_interior (struct part part, part_vec *parts)
{
  struct part interior = find_interior (part);
  if (interior.site.domain != part.site.domain)
    {
      isl_set *border = own_set (part.site.scop->job,
                                 isl_set_coalesce (isl_set_subtract (
                                     isl_set_copy (part.site.domain),
                                     isl_set_copy (interior.site.domain))));
      if (isl_set_n_basic_set (border) > MAX_BORDERS)
        interior = part;
      else if (isl_set_is_empty (border) == isl_bool_false)
        {
          part.whole = part.site.domain;
          part.site.domain = border;
          interior.is_interior = true;
          simplify_border (&part);
          add_part (part, parts);
        }
    }
  add_part (interior, parts);
}

/* Turn "x = test ? y : x" into "if (test) x = y", where TEST is affine.  */
static void
skip_identity (struct part *part)
{
  for (struct assignment *a = part->body.at[0]; part->body.n == 1;)
    {
      struct expr *e = a->value;
      if (e->op != OP_SELECT || !expr_is_static (e->arg[0])
          || (e->arg[1] != a->target && e->arg[2] != a->target))
        return;
      bool first = e->arg[2] == a->target;
      struct site site = part->site;
      if (!expr_is (
              narrow_site (&site, first ? e->arg[0] : expr_not (e->arg[0])),
              true))
        return;
      part->site = site;
      a->value = e->arg[first ? 1 : 2];
    }
}

/* Turn "x = test ? x + y : x" into "x = x + (test ? y : 0)", which is a
   reduction, if sums may be reordered.  */
static void
sink_test (const struct job *job, struct assignment *a)
{
  struct expr *e = a->value, *old = a->target;
  if (e->op != OP_SELECT || (e->arg[1] != old && e->arg[2] != old)
      || e->type.kind == KIND_POINTER || expr_contains (e->arg[0], old)
      || (e->type.kind == KIND_REAL && !job->target.may_reassociate))
    return;
  bool first = e->arg[2] == old;
  const struct expr *sum = e->arg[first ? 1 : 2];
  if (sum->op != OP_ADD || (sum->arg[0] != old && sum->arg[1] != old))
    return;
  struct expr *term = sum->arg[sum->arg[0] == old],
              *zero = expr_zero (e->ir, e->type);
  a->value = expr_add (
      old, expr_select (e->arg[0], first ? term : zero, first ? zero : term));
}

static void
split_bases (struct part part, int room, part_vec *parts)
{
  struct expr *test = NULL;
  FOR_EACH (a, part.body)
    {
      test = test ? test : find_base_test (a->target);
      test = test ? test : find_base_test (a->value);
      test = test ? test : find_base_test (a->condition);
    }
  struct part arms[2] = { part, part };
  if (!test || room == 1
      || !expr_is (narrow_site (&arms[0].site, expr_not (test)), true)
      || !expr_is (narrow_site (&arms[1].site, test), true))
    {
      split_interior (part, parts);
      return;
    }
  for (int i = 0; i < 2; i++)
    if (isl_set_is_empty (arms[i].site.domain) == isl_bool_false)
      {
        struct expr *outcome = expr_bool (test->ir, i);
        rewrite_part (&arms[i], expr_substitute,
                      &(struct substitution){ 1, &test, &outcome });
        split_bases (arms[i], room / 2, parts);
      }
}

void
specialise (struct part part, part_vec *parts)
{
  rewrite_part (&part, hoist_base, NULL);
  rewrite_part (&part, unwrap_subscripts, &part.site);
  skip_identity (&part);
  FOR_EACH (a, part.body)
    sink_test (part.site.scop->job, a);
  split_bases (part, MAX_PARTS, parts);
}
