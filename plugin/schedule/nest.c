/* Nests, and what a loop does to their dependences.  */

#include "schedule/nest.h"

#include <isl/ilp.h>

static struct axis
axis_of_dim (struct job *job, const struct statement *stmt, int dim)
{
  void **position = ANSWER (job, "axis", stmt, stmt->loops[dim]);
  if (!*position)
    *position
        = own_aff (job, aff_of_dim (isl_set_get_space (stmt->domain), dim));
  return (struct axis){ stmt->loops[dim]->counter->var->id, dim, *position };
}

struct nest *
nest_of_scop (struct schedule *schedule)
{
  struct scop *scop = schedule->scop;
  struct nest *nest = NEW (scop->job->arena, struct nest);
  nest->schedule = schedule;
  nest->scop = scop;
  nest->job = scop->job;
  nest->dependences = scop->dependences;
  nest->summaries = NEW_ARRAY (scop->job->arena, const struct summary *,
                               scop->statements.n);
  nest->share = 1;
  FOR_EACH (stmt, scop->statements)
    {
      struct member *member = NEW (scop->job->arena, struct member);
      member->domain = stmt->domain;
      for (int d = 0; d < stmt->depth; d++)
        member->free_dims |= (unsigned)!stmt->tile[d].size << d;
      FOR_EACH_BIT (d, member->free_dims)
        member->axis[member->n_axes++] = axis_of_dim (scop->job, stmt, d);
      nest->member[stmt->id] = member;
      nest->members |= BIT (stmt->id);
    }
  return nest;
}

struct nest *
nest_subset (const struct nest *nest, statement_set members)
{
  struct nest *subset = NEW (nest->job->arena, struct nest);
  *subset = *nest;
  subset->members &= members;
  return subset;
}

struct member *
nest_edit_member (struct nest *nest, int i)
{
  struct member *member = NEW (nest->job->arena, struct member);
  *member = *nest->member[i];
  nest->member[i] = member;
  return member;
}

/* Return a copy of NEST in which FILTER, given DATA, has said what is left of
   each dependence from statement I to statement J, or null for nothing.  */
static struct nest *
filter_dependences (const struct nest *nest,
                    isl_map *(*filter) (const struct nest *, int i, int j,
                                        const void *),
                    const void *data)
{
  int n = nest->scop->statements.n;
  struct nest *result = nest_subset (nest, nest->members);
  result->dependences = NEW_ARRAY (nest->job->arena, isl_map *, n * n);
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (nest_dependence (nest, i, j))
        result->dependences[i * n + j] = filter (nest, i, j, data);
  return result;
}

/* Hand PAIRS to JOB, and return them, or null if there are none.  */
static isl_map *
unless_empty (struct job *job, __isl_take isl_map *pairs)
{
  return isl_map_is_empty (own_map (job, pairs)) == isl_bool_false ? pairs
                                                                   : NULL;
}

static isl_map *
within_domains (const struct nest *nest, int i, int j, const void *data)
{
  isl_set *const *domains = data;
  isl_map *pairs = nest_dependence (nest, i, j);
  if (!domains[i] && !domains[j])
    return pairs;
  pairs = isl_map_copy (pairs);
  if (domains[i])
    pairs = isl_map_intersect_domain (pairs, isl_set_copy (domains[i]));
  if (domains[j])
    pairs = isl_map_intersect_range (pairs, isl_set_copy (domains[j]));
  return unless_empty (nest->job, pairs);
}

struct nest *
nest_restrict (const struct nest *nest, isl_set *const *domains)
{
  struct nest *result = filter_dependences (nest, within_domains, domains);
  FOR_EACH_BIT (i, nest->members)
    if (domains[i])
      {
        struct member *member = nest_edit_member (result, i);
        member->domain = own_set (
            nest->job,
            isl_set_coalesce (isl_set_intersect (isl_set_copy (member->domain),
                                                 isl_set_copy (domains[i]))));
        if (isl_set_is_empty (member->domain) != isl_bool_false)
          result->members &= ~BIT (i);
      }
  return result;
}

static isl_map *
by_accesses (const struct nest *nest, int i, int j, const void *data)
{
  const struct access *const *pair = data;
  if (pair[0]->stmt->id != i || pair[1]->stmt->id != j)
    return NULL;
  return unless_empty (
      nest->job,
      isl_map_intersect (same_value (isl_map_copy (pair[0]->relation),
                                     isl_map_copy (pair[1]->relation)),
                         isl_map_copy (nest_dependence (nest, i, j))));
}

struct nest *
nest_with_conflicts (const struct nest *nest, const struct access *x,
                     const struct access *y)
{
  return filter_dependences (
      nest_subset (nest, BIT (x->stmt->id) | BIT (y->stmt->id)), by_accesses,
      (const struct access *[]){ x, y });
}

/* Return the position in LOOP of statement I, plus OFFSET.  */
static __isl_give isl_pw_aff *
position (const struct loop *loop, int i, int offset)
{
  return isl_pw_aff_from_aff (
      isl_aff_add_constant_si (isl_aff_copy (loop->of[i].position), offset));
}

struct window
{
  const struct loop *loop;
  int size;
};

static isl_map *
within_window (const struct nest *nest, int i, int j, const void *data)
{
  const struct window *w = data;
  struct job *job = nest->job;
  isl_map *pairs = nest_dependence (nest, i, j);
  if (!loop_carries (nest, w->loop, i, j))
    return pairs;
  void **known
      = ANSWER (job, "within", pairs, w->loop->of[i].position,
                w->loop->of[j].position, expr_index (job->ir, w->size));
  if (!*known)
    {
      isl_map *close = (w->size == 1 ? isl_pw_aff_eq_map : isl_pw_aff_gt_map) (
          position (w->loop, i, w->size == 1 ? 0 : w->size),
          position (w->loop, j, 0));
      pairs = unless_empty (job,
                            isl_map_intersect (isl_map_copy (pairs), close));
      *known = pairs ? (void *)pairs : known;
    }
  return *known == known ? NULL : *known;
}

struct nest *
nest_inside_tile (const struct nest *nest, const struct loop *loop, int size)
{
  /* This keeps a few pairs that straddle two tiles, and so avoids division. */
  return filter_dependences (nest, within_window,
                             &(struct window){ loop, size });
}

struct nest *
nest_inside (const struct nest *nest, const struct loop *loop)
{
  struct nest *inside = nest_inside_tile (nest, loop, 1);
  struct placed *above = NEW (nest->job->arena, struct placed);
  *above = (struct placed){ *loop, nest->placed };
  inside->placed = above;
  inside->choice = NULL;
  inside->leads_strip = false;
  FOR_EACH_BIT (i, nest->members)
    {
      struct member *member = nest_edit_member (inside, i);
      const struct axis *placed = &loop->of[i];
      if (placed->dim >= 0)
        member->free_dims &= ~(1u << placed->dim);
      int n = 0;
      for (int k = 0; k < member->n_axes; k++)
        if (member->axis[k].label != placed->label)
          member->axis[n++] = member->axis[k];
      member->n_axes = n;
      if (n == 0)
        member->free_dims = 0; /* The others determine any that are left.  */
    }
  return inside;
}

static int64_t
heat (const struct nest *nest, int i)
{
  const struct statement *stmt = nest_statement (nest, i);
  return ((stmt->is_last_value ? nest_depth (nest, i) > 0
                               : 2 * nest_depth (nest, i))
              * 2
          + !stmt->is_border)
             * MAX_EXPR_SIZE
         + statement_size (stmt);
}

int
nest_hottest (const struct nest *nest)
{
  int hottest = first_of (nest->members);
  FOR_EACH_BIT (i, nest->members)
    if (heat (nest, i) > heat (nest, hottest))
      hottest = i;
  return hottest;
}

/* Return PAIRS of instances where they differ in no counter but DIM.  */
static __isl_give isl_map *
along_dim (__isl_take isl_map *pairs, int depth, int dim)
{
  for (int d = 0; d < depth; d++)
    if (d != dim)
      pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
  return pairs;
}

int64_t
max_trips (const struct nest *nest, int i, int dim)
{
  struct job *job = nest->job;
  const struct statement *stmt = nest_statement (nest, i);
  isl_set *domain = nest->member[i]->domain;
  void **known
      = ANSWER (job, "trips", domain == stmt->domain ? stmt->points : domain,
                expr_index (job->ir, dim));
  if (!*known)
    {
      isl_map *pairs = isl_map_from_domain_and_range (isl_set_copy (domain),
                                                      isl_set_copy (domain));
      isl_set *distances
          = isl_map_deltas (along_dim (pairs, stmt->depth, dim));
      int64_t span;
      *known = expr_index (
          job->ir, take_integer (isl_set_dim_max_val (distances, dim), &span)
                       ? span + 1
                       : INT64_MAX);
    }
  return ((const struct expr *)*known)->value;
}

bool
carries_innermost (const struct nest *nest, int i, int dim)
{
  struct job *job = nest->job;
  isl_map *self = nest_dependence (nest, i, i);
  void **known = ANSWER (job, "carries", self, expr_index (job->ir, dim));
  if (!*known)
    *known = expr_bool (
        job->ir,
        self
            && !take_map_is_empty (along_dim (
                isl_map_copy (self), nest_statement (nest, i)->depth, dim)));
  return expr_is (*known, true);
}

bool
nest_loop (const struct nest *nest, int label, struct loop *loop)
{
  FOR_EACH_BIT (i, nest->members)
    {
      const struct member *member = nest->member[i];
      int k = 0;
      while (k < member->n_axes && member->axis[k].label != label)
        k++;
      if (k == member->n_axes)
        return false;
      loop->of[i] = member->axis[k];
    }
  return true;
}

bool
nest_loop_of_dim (const struct nest *nest, int i, int dim, struct loop *loop)
{
  const struct member *member = nest->member[i];
  for (const struct axis *axis = member->axis;
       axis < member->axis + member->n_axes; axis++)
    if (axis->dim == dim)
      return nest_loop (nest, axis->label, loop);
  return false;
}

struct loop
loop_of_dim (const struct nest *nest, int i, int dim)
{
  struct loop loop = { 0 };
  loop.of[i] = axis_of_dim (nest->job, nest_statement (nest, i), dim);
  return loop;
}

struct loop
loop_shifted (const struct nest *nest, struct loop loop, int shift)
{
  FOR_EACH_BIT (i, shift ? nest->members : 0)
    loop.of[i].position = own_aff (
        nest->job,
        isl_aff_add_constant_si (isl_aff_copy (loop.of[i].position), shift));
  return loop;
}

__isl_give isl_union_pw_aff *
loop_positions (const struct nest *nest, const struct loop *loop, int size)
{
  isl_union_pw_aff *all = isl_union_pw_aff_empty_ctx (nest->job->ctx);
  FOR_EACH_BIT (i, nest->members)
    {
      isl_aff *f = isl_aff_copy (loop->of[i].position);
      if (size > 1)
        f = isl_aff_floor (isl_aff_scale_down_ui (f, size));

      /* isl_union_pw_aff_add_pw_aff crashes if the budget ends while it aligns
         the parameters.  */
      all = isl_union_pw_aff_union_add (all, isl_union_pw_aff_from_aff (f));
    }
  return all;
}

__isl_give isl_set *
loop_distances (const struct loop *loop, int i, int j,
                __isl_take isl_map *pairs)
{
  pairs = isl_map_apply_domain (pairs,
                                isl_map_from_pw_aff (position (loop, i, 0)));
  pairs = isl_map_apply_range (pairs,
                               isl_map_from_pw_aff (position (loop, j, 0)));
  return isl_map_deltas (pairs);
}

/* Whether a dependence from statement I to statement J runs FORWARD in LOOP,
   or else backward.  */
static bool
runs (const struct nest *nest, const struct loop *loop, int i, int j,
      bool forward)
{
  isl_map *pairs = nest_dependence (nest, i, j);
  struct job *job = nest->job;
  if (!pairs)
    return false;
  void **known = ANSWER (job, "runs", pairs, loop->of[i].position,
                         loop->of[j].position, expr_bool (job->ir, forward));
  if (!*known)
    *known = expr_bool (job->ir,
                        !take_map_is_empty (isl_map_intersect (
                            (forward ? isl_pw_aff_lt_map : isl_pw_aff_gt_map) (
                                position (loop, i, 0), position (loop, j, 0)),
                            isl_map_copy (pairs))));
  return expr_is (*known, true);
}

static bool
runs_forward (const struct nest *nest, const struct loop *loop,
              bool may_reorder)
{
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (!(may_reorder && i == j
            && reduction_op (nest->job, nest_statement (nest, i))
                   != REDUCTION_NONE)
          && runs (nest, loop, i, j, false))
        return false;
  return true;
}

bool
loop_keeps_order (const struct nest *nest, const struct loop *loop)
{
  return runs_forward (nest, loop, false);
}

bool
loop_is_legal (const struct nest *nest, const struct loop *loop)
{
  return runs_forward (nest, loop, true);
}

bool
loop_carries (const struct nest *nest, const struct loop *loop, int i, int j)
{
  return runs (nest, loop, i, j, true) || runs (nest, loop, i, j, false);
}

bool
loop_is_parallel (const struct nest *nest, const struct loop *loop)
{
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (loop_carries (nest, loop, i, j))
        return false;
  return true;
}
