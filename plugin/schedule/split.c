/* Index-set splitting.

   In "a[j] = f (a[j], a[k])" only iteration K makes the others depend on
   one another.  Those before it are parallel, and so are those after.  */

#include "schedule/gain.h"
#include "schedule/strategies.h"

#include <isl/constraint.h>

/* Return the value of counter DIM at which STMT overwrites what READ, which
   does not depend on DIM, reads.  Return null unless that is affine.  */
static __isl_give isl_aff *
meeting_point (const struct statement *stmt, const struct access *read,
               int dim)
{
  isl_set *meets = isl_map_domain (isl_map_intersect (
      isl_map_copy (sole_assignment (stmt)->write->relation),
      isl_map_copy (read->relation)));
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

/* Whether nothing in EARLY depends on LATE.  Both are parts of NEST, which is
   statement I.  */
static bool
may_precede (const struct nest *nest, int i, const struct nest *early,
             const struct nest *late)
{
  if (!early->members || !late->members)
    return true;
  isl_map *pairs = isl_map_copy (nest_dependence (nest, i, i));
  pairs = isl_map_intersect_domain (pairs,
                                    isl_set_copy (late->member[i]->domain));
  pairs = isl_map_intersect_range (pairs,
                                   isl_set_copy (early->member[i]->domain));
  return isl_map_is_empty (own_map (nest->job, pairs)) == isl_bool_true;
}

/* Set PARTS to NEST before, at and after POINT in LOOP.  Return whether they
   may run in that order, and LOOP is parallel in each.  */
static bool
split_at (const struct nest *nest, const struct loop *loop,
          __isl_keep isl_aff *point, struct nest **parts)
{
  static isl_set *(*const sides[SPLIT_PARTS]) (isl_aff *, isl_aff *)
      = { isl_aff_lt_set, isl_aff_eq_set, isl_aff_gt_set };
  int i = first_of (nest->members);
  for (int k = 0; k < SPLIT_PARTS; k++)
    {
      isl_set *domains[MAX_STATEMENTS] = { NULL };
      isl_aff *counter
          = aff_of_dim (isl_aff_get_domain_space (point), loop->of[i].dim);
      domains[i]
          = own_set (nest->job, sides[k](counter, isl_aff_copy (point)));
      parts[k] = nest_restrict (nest, domains);
      parts[k]->tried |= TRIED_SPLIT;
      parts[k]->share /= 2;
      if (!loop_is_parallel (parts[k], loop))
        return false;
      for (int before = 0; before < k; before++)
        if (!may_precede (nest, i, parts[before], parts[k]))
          return false;
    }
  return true;
}

/* Whether NEST is one statement that depends on itself, and moves in LOOP.  */
static bool
may_split (const struct nest *nest, const struct loop *loop)
{
  int i = first_of (nest->members), dim = loop->of[i].dim;
  return is_single (nest->members) && dim >= 0 && nest_dependence (nest, i, i)
         && sole_assignment (nest_statement (nest, i))
         && (nest->member[i]->free_dims >> dim & 1);
}

bool
split_loop (const struct nest *nest, const struct loop *loop,
            struct nest **parts)
{
  if (!may_split (nest, loop))
    return false;
  const struct statement *stmt
      = nest_statement (nest, first_of (nest->members));
  int dim = loop->of[stmt->id].dim;
  FOR_EACH (read, stmt->accesses)
    if (read->array == sole_assignment (stmt)->write->array
        && access_stride (read, dim) == STRIDE_NONE
        && access_stride (sole_assignment (stmt)->write, dim) != STRIDE_NONE)
      {
        isl_aff *point = own_aff (nest->job, meeting_point (stmt, read, dim));
        if (point && split_at (nest, loop, point, parts))
          return true;
      }
  return false;
}

const struct plan *
plan_split (const struct nest *nest, const struct loop *loop, bool for_threads)
{
  int i = first_of (nest->members);
  struct nest *parts[SPLIT_PARTS];
  if (!may_split (nest, loop)
      || !(nest_depth (nest, i) == 1
               ? suits_vectors (nest, i, loop->of[i].dim)
               : for_threads && !loop_is_parallel (nest, loop))
      || !split_loop (nest, loop, parts))
    return NULL;
  plan_vec plans = { 0 };
  for (int k = 0; k < SPLIT_PARTS; k++)
    if (parts[k]->members)
      VEC_PUSH (nest->job->arena, plans, plan_loop (parts[k], loop, NULL));
  return plan_sequence (nest, plans);
}
