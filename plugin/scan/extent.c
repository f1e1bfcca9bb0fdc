/* The extents of sets, as expressions of the parameters.  */

#include "scan/extent.h"

#include <isl/constraint.h>

/* Beyond every value of a counter.  */
#define FAR (INT64_C (1) << 61)

struct reader
{
  struct job *job;
  struct extent piece; /* FIRST and LAST are null until a bound is found.  */
};

static int64_t
small_integer (struct job *job, __isl_take isl_val *val)
{
  int64_t value = 0;
  if (!take_integer (val, &value) || value > INT64_C (1) << 56
      || value < -(INT64_C (1) << 56))
    decline_over (job, NO_ORIGIN, 56,
                  "bits in a constant of a bound or subscript");
  return job_ok (job) ? value : 0;
}

/* Return SIGN times the part of C that has no dimension of the set.  */
static struct expr *
parametric_part (struct job *job, __isl_keep isl_constraint *c, int sign)
{
  struct expr *sum = expr_index (job->ir, 0);
  isl_space *space = isl_constraint_get_space (c);
  for (int i = 0; i < isl_space_dim (space, isl_dim_param); i++)
    {
      int64_t factor
          = sign
            * small_integer (
                job, isl_constraint_get_coefficient_val (c, isl_dim_param, i));
      isl_id *id = isl_space_get_dim_id (space, isl_dim_param, i);
      struct expr *parameter = isl_id_get_user (id);
      isl_id_free (id);
      if (factor > 1 << 20 || factor < -(1 << 20))
        decline_over (job, NO_ORIGIN, 20, "bits in the factor of a size");
      if (factor && parameter)
        sum = factor == -1 ? expr_sub (sum, parameter)
                           : expr_add (sum, expr_times (parameter, factor));
    }
  isl_space_free (space);
  return expr_plus (
      sum, sign * small_integer (job, isl_constraint_get_constant_val (c)));
}

/* Narrow R's piece by SIGN times C being at least zero.  */
static void
read_inequality (struct reader *r, __isl_keep isl_constraint *c, int sign)
{
  struct extent *e = &r->piece;
  int64_t factor
      = sign
        * small_integer (
            r->job, isl_constraint_get_coefficient_val (c, isl_dim_set, 0));
  struct expr *rest = parametric_part (r->job, c, factor > 0 ? -sign : sign);
  if (factor == 0)
    e->exists
        = expr_and (e->exists, expr_le (expr_index (r->job->ir, 0), rest));
  else if (factor > 0)
    {
      struct expr *bound
          = expr_with_int (OP_FLOOR_DIV, expr_plus (rest, factor - 1), factor);
      e->first = e->first ? expr_max (e->first, bound) : bound;
    }
  else
    {
      struct expr *bound = expr_with_int (OP_FLOOR_DIV, rest, -factor);
      e->last = e->last ? expr_min (e->last, bound) : bound;
    }
}

static isl_stat
read_constraint (__isl_take isl_constraint *c, void *data)
{
  read_inequality (data, c, 1);
  if (isl_constraint_is_equality (c) == isl_bool_true)
    read_inequality (data, c, -1);
  isl_constraint_free (c);
  return isl_stat_ok;
}

static struct extent
empty_extent (struct ir *ir)
{
  return (struct extent){ expr_bool (ir, false), expr_index (ir, 0),
                          expr_index (ir, -1) };
}

static struct extent
piece_extent (struct job *job, __isl_take isl_basic_set *piece)
{
  struct reader r = { job, { .exists = expr_bool (job->ir, true) } };
  isl_basic_set_foreach_constraint (piece, read_constraint, &r);
  isl_basic_set_free (piece);
  if (r.piece.first && r.piece.last)
    return r.piece;
  decline (job, REASON_TRIP_COUNT, NO_ORIGIN);
  return empty_extent (job->ir);
}

static struct expr *
is_inhabited (struct extent e)
{
  return expr_and (e.exists, expr_le (e.first, e.last));
}

struct extent
extent_of (struct job *job, __isl_take isl_set *set, int dim,
           __isl_keep isl_set *context)
{
  set = isl_set_project_out (set, isl_dim_set, dim + 1,
                             isl_set_dim (set, isl_dim_set) - dim - 1);
  set = isl_set_remove_divs (isl_set_project_out (set, isl_dim_set, 0, dim));
  set = isl_set_coalesce (isl_set_remove_redundancies (set));
  if (context)
    set = isl_set_remove_divs (
        isl_set_gist_params (set, isl_set_copy (context)));
  isl_basic_set_list *pieces = isl_set_get_basic_set_list (set);
  isl_set_free (set);

  struct extent all = empty_extent (job->ir);
  int n = isl_basic_set_list_size (pieces);
  for (int i = 0; i < n; i++)
    {
      struct extent e
          = piece_extent (job, isl_basic_set_list_get_at (pieces, i));
      if (n > 1)
        {
          struct expr *counts = is_inhabited (e);
          e.first = expr_select (counts, e.first, expr_index (job->ir, FAR));
          e.last = expr_select (counts, e.last, expr_index (job->ir, -FAR));
          e.exists = expr_bool (job->ir, true);
        }
      all = i == 0 ? e
                   : (struct extent){ e.exists, expr_min (all.first, e.first),
                                      expr_max (all.last, e.last) };
    }
  isl_basic_set_list_free (pieces);
  return all;
}

struct extent
emit_extent (stmt_vec *block, struct extent e)
{
  e.first = emit_let (block, "first", e.first);
  e.last = emit_let (block, "last", e.last);
  e.exists = emit_let (block, "exists", is_inhabited (e));
  return e;
}

struct expr *
extent_count (struct extent e)
{
  struct expr *zero = expr_index (e.first->ir, 0);
  return expr_select (
      e.exists, expr_max (expr_plus (expr_sub (e.last, e.first), 1), zero),
      zero);
}

__isl_give isl_set *
fix_to_param (struct job *job, __isl_take isl_set *set, int dim,
              struct expr *value)
{
  isl_aff *parameter = aff_of_param (job, isl_set_get_space (set), value);
  isl_aff *counter = aff_of_dim (isl_aff_get_domain_space (parameter), dim);
  return isl_set_intersect (set, isl_aff_eq_set (counter, parameter));
}

__isl_give isl_set *
tidy_set (__isl_take isl_set *set)
{
  if (set_has_divisions (set))
    set = isl_set_remove_redundancies (isl_set_detect_equalities (set));
  return isl_set_coalesce (set);
}
