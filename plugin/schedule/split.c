/* Index-set splitting.

   In "a[j] = f (a[j], a[k])" only iteration K makes the others depend on
   one another.  Those before it are parallel, and so are those after.  */

#include "schedule/cost.h"
#include "schedule/strategies.h"

#include <isl/constraint.h>

/* Return the value of counter DIM at which STMT overwrites what READ, which
   does not depend on DIM, reads.  Return null unless that is affine.  */
static __isl_give isl_aff *
meeting_point (const struct statement *stmt, const struct access *read,
               int dim)
{
  isl_set *meets = isl_map_domain (isl_map_intersect (
      isl_map_copy (stmt->write->relation), isl_map_copy (read->relation)));
  isl_basic_set *hull = isl_set_affine_hull (meets);
  isl_constraint *equality = NULL;
  isl_constraint_list *list = isl_basic_set_get_constraint_list (hull);
  isl_basic_set_free (hull);
  for (int k = 0; !equality && k < isl_constraint_list_size (list); k++)
    {
      isl_constraint *c = isl_constraint_list_get_at (list, k);
      if (isl_constraint_involves_dims (c, isl_dim_set, dim, 1)
          == isl_bool_true)
        equality = c;
      else
        isl_constraint_free (c);
    }
  isl_constraint_list_free (list);
  isl_aff *point = equality
                       ? isl_constraint_get_bound (equality, isl_dim_set, dim)
                       : NULL;
  isl_constraint_free (equality);
  return point;
}

/* Set PARTS to NEST before, at and after POINT in ROW.  Return whether ROW is
   parallel in each.  */
static bool
split_at (const struct nest *nest, const struct row *row,
          __isl_keep isl_aff *point, struct nest **parts)
{
  static isl_set *(*const sides[SPLIT_PARTS]) (isl_aff *, isl_aff *)
      = { isl_aff_lt_set, isl_aff_eq_set, isl_aff_gt_set };
  int i = first_of (nest->members);
  for (int k = 0; k < SPLIT_PARTS; k++)
    {
      isl_set *domains[MAX_STATEMENTS] = { NULL };
      isl_aff *counter
          = aff_of_dim (isl_aff_get_domain_space (point), row->of[i].dim);
      domains[i]
          = own_set (nest->job, sides[k](counter, isl_aff_copy (point)));
      parts[k] = nest_restrict (nest, domains);
      parts[k]->tried |= TRIED_SPLIT;
      if (!row_is_parallel (parts[k], row))
        return false;
    }
  return true;
}

/* Whether NEST is one statement that depends on itself, and moves in ROW.  */
static bool
may_split (const struct nest *nest, const struct row *row)
{
  int i = first_of (nest->members), dim = row->of[i].dim;
  return is_single (nest->members) && dim >= 0 && nest_dependence (nest, i, i)
         && (nest->member[i]->free_dims >> dim & 1);
}

bool
split_row (const struct nest *nest, const struct row *row, struct nest **parts)
{
  if (!may_split (nest, row))
    return false;
  const struct statement *stmt
      = nest_statement (nest, first_of (nest->members));
  int dim = row->of[stmt->id].dim;
  FOR_EACH (read, stmt->accesses)
    if (read->array == stmt->write->array
        && access_stride (read, dim) == STRIDE_NONE
        && access_stride (stmt->write, dim) != STRIDE_NONE)
      {
        isl_aff *point = own_aff (nest->job, meeting_point (stmt, read, dim));
        if (point && split_at (nest, row, point, parts))
          return true;
      }
  return false;
}

const struct plan *
plan_split (const struct nest *nest, const struct row *row, bool for_threads)
{
  int i = first_of (nest->members);
  struct nest *parts[SPLIT_PARTS];
  if (!may_split (nest, row)
      || !(nest_depth (nest, i) == 1
               ? suits_vectors (nest, i, row->of[i].dim)
               : for_threads && !row_is_parallel (nest, row))
      || !split_row (nest, row, parts))
    return NULL;
  plan_vec plans = { 0 };
  for (int k = 0; k < SPLIT_PARTS; k++)
    if (parts[k]->members)
      VEC_PUSH (nest->job->arena, plans, plan_loop (parts[k], row));
  return plan_sequence (nest, plans);
}
