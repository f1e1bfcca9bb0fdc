/* Subscripts that choose between two values.

   "j > 0 ? here - nx : here" is not affine if HERE is "j * nx + i".  But it
   equals "here - nx * (j > 0)", whose subscripts are.  */

#include "model/choices.h"

#include "normalise/induction.h"

enum
{
  /* Each doubles the loads.  */
  MAX_DATA_TESTS = 2
};

/* Return the invariant part of TERM's coefficient in P, without a constant
   factor.  Return null unless just one atom of TERM varies.  */
static const struct poly *
stride_of (const struct poly *p, const struct term *term)
{
  const struct poly *stride = NULL, *rest;
  for (int i = 0; !stride && i < term->degree; i++)
    if (varies (term->atom[i]))
      stride = poly_coefficient (p, term->atom[i]);
  if (!stride || poly_counters (stride))
    return NULL;
  return poly_divide (stride, poly_constant (p->ir, poly_content (stride)),
                      &rest);
}

/* Return a polynomial that is P where TEST holds, and 0 elsewhere.  */
static const struct poly *
only_if (struct expr *test, const struct poly *p)
{
  const struct poly *sum = poly_constant (test->ir, 0);
  for (int round = 0; p && poly_counters (p); round++)
    {
      const struct poly *stride
          = stride_of (p, &poly_filter (p, varies, true)->term[0]);
      const struct poly *count = poly_divide (p, stride, &p);
      const struct poly *content
          = poly_constant (test->ir, poly_content (count)),
          *rest;
      stride = poly_mul (stride, content);
      count = poly_divide (count, content, &rest);
      if (!count || round == MAX_RANK)
        return NULL;
      struct expr *atom
          = expr_select (test, poly_to_expr (count), expr_index (test->ir, 0));
      sum = poly_add (sum, poly_mul (stride, poly_atom (atom)));
    }
  return poly_add (sum, poly_mul (p, poly_atom (expr_to_index (test))));
}

/* Return the choice E, nested so that each inner choice has an arm with a
   stride.  Without one, "(rows - 1) * width" does not tell which factor that
   is.  */
static struct expr *
sink_strided_arm (struct expr *e)
{
  for (int i = 1; i <= 2; i++)
    {
      struct expr *inner = e->arg[i], *strided = e->arg[3 - i],
                  *test = i == 1 ? e->arg[0] : expr_not (e->arg[0]);
      if (inner->op == OP_SELECT && inner->arg[0]->counters
          && !has_run_time_stride (inner))
        return expr_select (expr_and (test, inner->arg[0]), inner->arg[1],
                            expr_select (test, inner->arg[2], strided));
    }
  return e;
}

/* Whether each atom of P is affine throughout SITE.  Any other may be
   undefined outside its arm, as a shift is, and then need not cancel.  */
static bool
has_affine_atoms (const struct site *site, const struct poly *p)
{
  for (int i = 0; p && i < p->n; i++)
    for (int j = 0; j < p->term[i].degree; j++)
      {
        struct expr *atom = p->term[i].atom[j];
        if (varies (atom)
            && !own_pw_aff (site->scop->job,
                            affine_function (site, poly_atom (atom))))
          return false;
      }
  return true;
}

const struct poly *
choice_poly (const struct site *site, struct expr *e, bool exact)
{
  if (e->op != OP_SELECT || !expr_is_static (e) || !e->arg[0]->counters
      || (e->traits & HAS_DIVISION) || e->type.kind == KIND_POINTER
      || !(has_run_time_stride (e->arg[1]) || has_run_time_stride (e->arg[2])))
    return NULL;
  struct expr *nested = sink_strided_arm (e);
  if (nested != e)
    return (exact ? exact_poly : modular_poly) (site, nested);

  const struct poly *arms[2];
  for (int i = 0; i < 2; i++)
    {
      struct site arm = *site;
      if (!expr_is (narrow_site (&arm, i ? expr_not (e->arg[0]) : e->arg[0]),
                    true))
        return NULL;
      arms[i] = (exact ? exact_poly : modular_poly) (&arm, e->arg[i + 1]);
    }
  if (!has_affine_atoms (site, arms[1]))
    return NULL;
  return poly_add (arms[1], only_if (e->arg[0], poly_sub (arms[0], arms[1])));
}

/* Add to TESTS those on data by which the offset E chooses.  Return whether it
   is static but for them.  */
static bool
find_data_tests (struct expr *e, expr_vec *tests)
{
  if (expr_is_static (e))
    return true;
  if (!is_integer (e->type) || e->n_args == 0 || e->op == OP_LOAD
      || e->op == OP_CALL)
    return false;
  bool chooses = e->op == OP_SELECT && !expr_is_static (e->arg[0]);
  if (chooses)
    expr_vec_add (tests, e->arg[0]);
  for (int i = chooses; i < e->n_args; i++)
    if (!find_data_tests (e->arg[i], tests))
      return false;
  return true;
}

struct expr *
distribute_load (struct expr *load)
{
  struct expr *base = address_base (load->arg[0]),
              *offset = address_offset (load->arg[0]);
  int group = (int)load->group;
  if (base->op == OP_SELECT && varies (base))
    return expr_select (
        base->arg[0],
        expr_load (load->type, expr_add (base->arg[1], offset), group),
        expr_load (load->type, expr_add (base->arg[2], offset), group));

  /* The guard must be sure that the pointer of a row is loaded.  */
  expr_vec tests = { 0 };
  if (varies (base) || !find_data_tests (offset, &tests) || tests.n == 0
      || tests.n > MAX_DATA_TESTS || !always_evaluates (offset, tests.at[0]))
    return load;
  struct expr *arms[2];
  for (int i = 0; i < 2; i++)
    arms[i]
        = expr_load (load->type,
                     expr_add (base, expr_replace (offset, tests.at[0],
                                                   expr_bool (load->ir, i))),
                     group);
  return expr_select (tests.at[0], arms[1], arms[0]);
}
