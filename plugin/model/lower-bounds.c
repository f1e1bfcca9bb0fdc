/* A version for Fortran arrays with equal lower bounds.

   In "a(:) = b(1:n)" and "b(1:n) = a(:)" the first element of A goes with the
   first of B, so one subscript is off by the difference of two lower bounds.
   That makes the distances of the dependences unknown, but is usually 0.  */

#include "model/access.h"
#include "model/assume.h"

/* Return the difference of two invariants by which SUBSCRIPT is displaced, or
   null if it is not.  */
static const struct poly *
displacement (const struct poly *subscript)
{
  const struct poly *rest
      = subscript ? poly_filter (subscript, varies, false) : NULL;
  return rest && rest->n >= 2 && rest->term[0].degree == 1
                 && rest->term[1].degree == 1
                 && (rest->n == 2 || rest->term[2].degree == 0)
                 && rest->term[0].factor * rest->term[1].factor == -1
             ? poly_sub (poly_atom (rest->term[0].atom[0]),
                         poly_atom (rest->term[1].atom[0]))
             : NULL;
}

static bool
is_lower_bound (const struct expr *e)
{
  return e->op == OP_VAR && e->var->is_lower_bound;
}

static void
assume_zero (struct scop *scop, const struct access *access,
             const struct poly *difference)
{
  struct job *job = scop->job;
  struct site site = access_site (scop, access);
  isl_pw_aff *f = affine_function (&site, difference);
  if (!f)
    return;
  isl_set *equal = own_set (job, isl_set_params (isl_pw_aff_zero_set (f)));
  struct assumption *a = add_assumption (&site, ASSUME_EQUAL_BOUNDS);
  a->where = own_set (job, isl_set_complement (isl_set_copy (equal)));
  a->condition = expr_bool (job->ir, true);
  scop->equalities
      = own_set (job, isl_set_intersect (isl_set_copy (scop->equalities),
                                         isl_set_copy (equal)));
}

void
assume_equal_lower_bounds (struct scop *scop)
{
  expr_vec assumed = { 0 };
  FOR_EACH (array, scop->arrays)
    FOR_EACH (access, array->accesses)
      for (int k = 0; array->is_written && k < array->n_strides; k++)
        {
          const struct poly *d = displacement (access->subscript[k]);
          int known = assumed.n;
          if (d && is_lower_bound (d->term[0].atom[0])
              && is_lower_bound (d->term[1].atom[0])
              && expr_vec_add (&assumed, poly_to_expr (d)) == known)
            assume_zero (scop, access, d);
        }
}
