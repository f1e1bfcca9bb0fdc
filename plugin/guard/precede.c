/* What an assumption uses, and what of it the source meets before another.  */

#include "guard/precede.h"

static struct expr *
add_preload (struct expr *e, void *vars)
{
  if (e->op == OP_VAR && e->var->kind == VAR_PRELOAD)
    expr_vec_add (vars, e);
  return e->traits & HAS_PRELOAD ? NULL : e;
}

static void
add_preloads_in (struct expr *e, expr_vec *vars)
{
  expr_rewrite (e, add_preload, vars);
}

/* Return parameter number I of SET, or null if SET does not depend on it.  */
static struct expr *
parameter_used (__isl_keep isl_set *set, int i)
{
  if (isl_set_involves_dims (set, isl_dim_param, i, 1) != isl_bool_true)
    return NULL;
  isl_id *id = isl_set_get_dim_id (set, isl_dim_param, i);
  struct expr *parameter = isl_id_get_user (id);
  isl_id_free (id);
  return parameter;
}

/* Return the set that says where A applies.  */
static isl_set *
scope_of (const struct assumption *a)
{
  return a->value ? a->value->domain : a->where;
}

/* Return an expression that contains all that bounds B.  */
static struct expr *
parts_of (const struct bounded *b)
{
  struct expr *all = poly_to_expr (b->whole);
  for (int i = 0; i < b->summands.n; i++)
    if (b->summands.at[i].low && !b->summands.at[i].inspected)
      all = expr_binary (OP_BIT_XOR,
                         expr_binary (OP_BIT_XOR, all, b->summands.at[i].low),
                         b->summands.at[i].high);
  return all;
}

/* Return what A evaluates there.  */
static struct expr *
subject_of (const struct assumption *a)
{
  return a->value ? parts_of (a->value) : a->var ? a->load : a->condition;
}

expr_vec
preloads_used (const struct assumption *a)
{
  expr_vec vars = { 0 };
  add_preloads_in (subject_of (a), &vars);
  for (int i = 0; i < isl_set_dim (scope_of (a), isl_dim_param); i++)
    {
      struct expr *parameter = parameter_used (scope_of (a), i);
      if (parameter)
        add_preloads_in (parameter, &vars);
    }
  return vars;
}

int
loops_shared (const struct path *a, const struct path *b)
{
  int depth = 0;
  while (depth < a->depth && depth < b->depth
         && a->step[depth] == b->step[depth])
    depth++;
  return depth;
}

bool
may_precede (const struct path *x, const struct path *y,
             const struct assumption *a)
{
  int shared = loops_shared (x, y);
  return x->step[shared] < y->step[shared]
         || shared > (a->is_early ? loops_shared (y, a->path) : 0);
}

__isl_give isl_set *
points_before (const struct assumption *b, const struct assumption *a,
               bool is_before)
{
  int shared = loops_shared (a->path, b->path);
  isl_set *first = isl_set_lexmin (isl_set_project_out (
      isl_set_copy (a->points), isl_dim_set, shared, a->path->depth - shared));
  isl_map *pairs
      = isl_map_from_domain_and_range (isl_set_copy (b->points), first);
  isl_space *space = isl_map_get_space (pairs);
  isl_map *order = is_before ? isl_map_lex_le_first (space, shared)
                             : isl_map_lex_lt_first (space, shared);
  return isl_set_coalesce (isl_map_domain (isl_map_intersect (pairs, order)));
}

const struct assumption *
restricted (struct job *job, const struct assumption *a,
            __isl_take isl_set *points)
{
  struct assumption *part = NEW (job->arena, struct assumption);
  struct bounded *value = NEW (job->arena, struct bounded);
  *part = *a;
  *value = *a->value;
  part->points = value->domain = own_set (job, points);
  part->value = value;
  return part;
}

bool
tests_any_of (const struct assumption *a, const expr_vec *vars)
{
  return expr_contains_any (subject_of (a), vars);
}

/* Return SET without any constraint on the parameters that contain VARS.  */
static __isl_give isl_set *
for_some_values (__isl_take isl_set *set, const expr_vec *vars)
{
  for (int i = 0; i < isl_set_dim (set, isl_dim_param); i++)
    {
      const struct expr *parameter = parameter_used (set, i);
      if (parameter && expr_contains_any (parameter, vars))
        set = isl_set_eliminate (set, isl_dim_param, i, 1);
    }
  return set;
}

const struct assumption *
regardless_of (struct scop *scop, const struct assumption *a,
               const expr_vec *vars)
{
  struct job *job = scop->job;
  isl_set *some = for_some_values (isl_set_copy (scope_of (a)), vars);
  isl_set *not_all = isl_set_subtract (
      isl_set_intersect_params (isl_set_copy (some),
                                isl_set_copy (scop->context)),
      isl_set_copy (scope_of (a)));
  isl_set *all = own_set (
      job, isl_set_coalesce (isl_set_gist_params (
               isl_set_subtract (some, for_some_values (not_all, vars)),
               isl_set_copy (scop->context))));
  if (isl_set_is_empty (all) != isl_bool_false)
    return NULL;
  if (a->value)
    return restricted (job, a, isl_set_copy (all));
  struct assumption *part = NEW (job->arena, struct assumption);
  *part = *a;
  part->where = all;
  return part;
}
