/* Nests, and what a loop does to their dependences.  */

#include "schedule/nest.h"

static struct axis
axis_of_dim (struct job *job, const struct statement *stmt, int dim)
{
  return (struct axis){
    stmt->loops[dim]->counter->var->id, dim,
    own_aff (job, aff_of_dim (isl_set_get_space (stmt->domain), dim))
  };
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
  FOR_EACH (stmt, scop->statements)
    {
      struct member *member = NEW (scop->job->arena, struct member);
      member->domain = stmt->domain;
      member->free_dims = (1u << stmt->depth) - 1;
      for (int d = 0; d < stmt->depth; d++)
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

/* Return a copy of NEST in which FILTER has been applied, with DATA, to each
   dependence from statement I to statement J.  */
static struct nest *
filter_dependences (const struct nest *nest,
                    isl_map *(*filter) (isl_map *, int i, int j, const void *),
                    const void *data)
{
  int n = nest->scop->statements.n;
  struct nest *result = nest_subset (nest, nest->members);
  result->dependences = NEW_ARRAY (nest->job->arena, isl_map *, n * n);
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (nest_dependence (nest, i, j))
        {
          isl_map *pairs = own_map (
              nest->job, filter (isl_map_copy (nest_dependence (nest, i, j)),
                                 i, j, data));
          if (isl_map_is_empty (pairs) == isl_bool_false)
            result->dependences[i * n + j] = pairs;
        }
  return result;
}

static __isl_give isl_map *
within_domains (__isl_take isl_map *pairs, int i, int j, const void *data)
{
  isl_set *const *domains = data;
  if (domains[i])
    pairs = isl_map_intersect_domain (pairs, isl_set_copy (domains[i]));
  return domains[j]
             ? isl_map_intersect_range (pairs, isl_set_copy (domains[j]))
             : pairs;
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

/* Return the position in ROW of statement I, plus OFFSET.  */
static __isl_give isl_pw_aff *
position (const struct row *row, int i, int offset)
{
  return isl_pw_aff_from_aff (
      isl_aff_add_constant_si (isl_aff_copy (row->of[i].position), offset));
}

struct window
{
  const struct row *row;
  int size;
};

static __isl_give isl_map *
within_window (__isl_take isl_map *pairs, int i, int j, const void *data)
{
  const struct window *w = data;
  return isl_map_intersect (
      pairs, w->size == 1 ? isl_pw_aff_eq_map (position (w->row, i, 0),
                                               position (w->row, j, 0))
                          : isl_pw_aff_gt_map (position (w->row, i, w->size),
                                               position (w->row, j, 0)));
}

struct nest *
nest_inside_tile (const struct nest *nest, const struct row *row, int size)
{
  /* This keeps a few pairs that straddle two tiles, and so avoids division. */
  return filter_dependences (nest, within_window,
                             &(struct window){ row, size });
}

struct nest *
nest_inside (const struct nest *nest, const struct row *row)
{
  struct nest *inside = nest_inside_tile (nest, row, 1);
  FOR_EACH_BIT (i, nest->members)
    {
      struct member *member = nest_edit_member (inside, i);
      const struct axis *placed = &row->of[i];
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
  return (nest_depth (nest, i) * 2 + !stmt->is_border) * MAX_EXPR_SIZE
         + stmt->value->size;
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

bool
nest_row (const struct nest *nest, int label, struct row *row)
{
  FOR_EACH_BIT (i, nest->members)
    {
      const struct member *member = nest->member[i];
      int k = 0;
      while (k < member->n_axes && member->axis[k].label != label)
        k++;
      if (k == member->n_axes)
        return false;
      row->of[i] = member->axis[k];
    }
  return true;
}

bool
nest_row_of_dim (const struct nest *nest, int i, int dim, struct row *row)
{
  const struct member *member = nest->member[i];
  for (const struct axis *axis = member->axis;
       axis < member->axis + member->n_axes; axis++)
    if (axis->dim == dim)
      return nest_row (nest, axis->label, row);
  return false;
}

struct row
row_of_dim (const struct nest *nest, int i, int dim)
{
  struct row row = { 0 };
  row.of[i] = axis_of_dim (nest->job, nest_statement (nest, i), dim);
  return row;
}

struct row
row_shifted (const struct nest *nest, struct row row, int shift)
{
  FOR_EACH_BIT (i, nest->members)
    row.of[i].position = own_aff (
        nest->job,
        isl_aff_add_constant_si (isl_aff_copy (row.of[i].position), shift));
  return row;
}

__isl_give isl_union_pw_aff *
row_positions (const struct nest *nest, const struct row *row, int size)
{
  isl_union_pw_aff *all = isl_union_pw_aff_empty_ctx (nest->job->ctx);
  FOR_EACH_BIT (i, nest->members)
    {
      isl_aff *f = isl_aff_copy (row->of[i].position);
      if (size > 1)
        f = isl_aff_floor (isl_aff_scale_down_ui (f, size));

      /* isl_union_pw_aff_add_pw_aff crashes if the budget ends while it aligns
         the parameters.  */
      all = isl_union_pw_aff_union_add (all, isl_union_pw_aff_from_aff (f));
    }
  return all;
}

__isl_give isl_set *
row_distances (const struct row *row, int i, int j, __isl_take isl_map *pairs)
{
  pairs = isl_map_apply_domain (pairs,
                                isl_map_from_pw_aff (position (row, i, 0)));
  pairs = isl_map_apply_range (pairs,
                               isl_map_from_pw_aff (position (row, j, 0)));
  return isl_map_deltas (pairs);
}

/* Whether a dependence from statement I to statement J runs FORWARD in ROW, or
   else backward.  */
static bool
runs (const struct nest *nest, const struct row *row, int i, int j,
      bool forward)
{
  isl_map *pairs = nest_dependence (nest, i, j);
  return pairs
         && !take_map_is_empty (isl_map_intersect (
             (forward ? isl_pw_aff_lt_map : isl_pw_aff_gt_map) (
                 position (row, i, 0), position (row, j, 0)),
             isl_map_copy (pairs)));
}

static bool
runs_forward (const struct nest *nest, const struct row *row, bool may_reorder)
{
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (!(may_reorder && i == j
            && reduction_op (nest->job, nest_statement (nest, i)) != OP_CONST)
          && runs (nest, row, i, j, false))
        return false;
  return true;
}

bool
row_keeps_order (const struct nest *nest, const struct row *row)
{
  return runs_forward (nest, row, false);
}

bool
row_is_legal (const struct nest *nest, const struct row *row)
{
  return runs_forward (nest, row, true);
}

bool
row_carries (const struct nest *nest, const struct row *row, int i, int j)
{
  return runs (nest, row, i, j, true) || runs (nest, row, i, j, false);
}

bool
row_is_parallel (const struct nest *nest, const struct row *row)
{
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (row_carries (nest, row, i, j))
        return false;
  return true;
}
