/* Deciding where the guard may perform a region's invariant loads.  */

#include "model/preload.h"

#include "model/assume.h"

static struct preloaded *
find_preloaded (struct job *job, const struct step *step, preloaded_vec *known)
{
  FOR_EACH (p, *known)
    if (p->var == step->target)
      return p;
  struct preloaded *p = NEW (job->arena, struct preloaded);
  p->var = step->target;
  p->load = step->value;
  p->record = step->record;
  p->where
      = own_set (job, isl_set_empty (isl_space_params_alloc (job->ctx, 0)));
  VEC_PUSH (job->arena, *known, p);
  return p;
}

static bool
is_loaded (const struct preloaded *p, __isl_keep isl_set *where)
{
  return isl_set_is_subset (where, p->where) == isl_bool_true;
}

struct availability
{
  const preloaded_vec *known;
  isl_set *where;
  bool is_missing, is_doubtful, is_reloaded;
};

/* Note in DATA whether the preloads in E are there to be used.  */
static struct expr *
check_available (struct expr *e, void *data)
{
  struct availability *a = data;
  if (e->op != OP_VAR || e->var->kind != VAR_PRELOAD)
    return NULL;
  FOR_EACH (p, *a->known)
    if (p->var == e && is_loaded (p, a->where))
      {
        a->is_doubtful |= p->is_doubtful;
        a->is_reloaded |= p->depth > 0;
        return e;
      }
  a->is_missing = true;
  return e;
}

/* Return WHERE without the parameters that the guard does not have yet, or
   null if it depends on them.  Set *IS_DOUBTFUL if it needs doubtful ones, as
   those that a loop reloads are for what is not sure to be reached EARLY.  */
static __isl_give isl_set *
testable (__isl_keep isl_set *where, const preloaded_vec *known, bool early,
          bool *is_doubtful)
{
  isl_set *result = isl_set_copy (where);
  for (int i = 0; i < isl_set_dim (where, isl_dim_param); i++)
    if (isl_set_involves_dims (where, isl_dim_param, i, 1) == isl_bool_true)
      {
        struct availability a = { .known = known, .where = where };
        isl_id *id = isl_set_get_dim_id (where, isl_dim_param, i);
        if (id)
          expr_rewrite (isl_id_get_user (id), check_available, &a);
        isl_id_free (id);
        *is_doubtful |= a.is_doubtful || (a.is_reloaded && !early);
        if (a.is_missing)
          result = isl_set_eliminate (result, isl_dim_param, i, 1);
      }
  return isl_set_is_subset (result, where) == isl_bool_true
             ? result
             : isl_set_free (result);
}

/* Whether a value that the source may have overwritten decides whether or
   where it performs STEP, a preload that is reached EARLY or not.  */
static bool
is_steered_by_stores (const struct step *step, const preloaded_vec *known,
                      bool early)
{
  FOR_EACH (p, *known)
    if (p->is_doubtful && expr_vec_has (&step->steered_by, p->var))
      return true;
  return step->is_steered_in_loop && !early;
}

/* Whether LOAD reads within the record of P.  */
static bool
lies_in_record (struct expr *load, const struct preloaded *p)
{
  struct expr *at = address_offset (load->arg[0]),
              *known = address_offset (p->load->arg[0]);
  int64_t gap;
  return address_base (load->arg[0]) == address_base (p->load->arg[0])
         && at->op == OP_CONST && known->op == OP_CONST
         && !__builtin_sub_overflow (at->value, known->value, &gap)
         && gap >= -p->record.offset
         && gap <= p->record.bytes - p->record.offset
                       - type_bytes (load->type);
}

/* Whether the record that LOAD is a member of has been read at WHERE.  */
static bool
is_object_known (struct expr *load, __isl_keep isl_set *where,
                 const preloaded_vec *known)
{
  if (load->traits & HAS_PRELOAD)
    return false;
  FOR_EACH (p, *known)
    if (lies_in_record (load, p) && is_loaded (p, where))
      return true;
  return false;
}

/* Note in P that the guard performs A, which stands for STEP.  A load that the
   source may not reach tells nothing of its record.  */
static void
note_loaded (struct job *job, struct preloaded *p, const struct step *step,
             const struct assumption *a)
{
  p->where
      = own_set (job, isl_set_coalesce (isl_set_union (
                          isl_set_copy (p->where), isl_set_copy (a->where))));
  if (a->is_safe || a->is_in_known_object
      || p->record.offset != step->record.offset
      || p->record.bytes > step->record.bytes)
    p->record = (struct record){ 0 };
}

bool
model_preload (const struct site *site, const struct step *step,
               bool after_store, bool is_early, preloaded_vec *known)
{
  struct job *job = site->scop->job;
  struct preloaded *p = find_preloaded (job, step, known);
  isl_set *where = own_set (
      job, isl_set_coalesce (isl_set_params (isl_set_copy (site->domain))));
  if (!step->is_unclobbered)
    {
      p->is_doubtful |= after_store || !is_early;
      p->depth = isl_set_dim (site->domain, isl_dim_set);
      FOR_EACH (earlier, site->scop->assumptions)
        earlier->is_unclobbered &= earlier->var != p->var;
    }
  if (is_loaded (p, where))
    return true;

  if (step->is_safe)
    where = own_set (job, isl_set_universe (isl_set_get_space (where)));
  else
    {
      struct availability address = { .known = known, .where = where };
      expr_rewrite (step->value, check_available, &address);
      bool is_doubtful = is_steered_by_stores (step, known, is_early);
      where = own_set (job, testable (where, known, is_early, &is_doubtful));
      if (!where || !site->is_certain || address.is_missing
          || address.is_doubtful || (address.is_reloaded && !is_early)
          || (is_doubtful && !is_object_known (step->value, where, known)))
        return decline (job, REASON_LOADED_SIZE, step->origin);
    }

  struct assumption *a = add_assumption (site, ASSUME_INVARIANT_LOAD);
  a->var = step->target;
  a->load = expr_load (a->var->type, disarmed (step->value->arg[0]), 0);
  a->where = where;
  a->is_safe = step->is_safe;
  a->is_probed = step->is_probed;
  a->is_in_known_object = is_object_known (step->value, where, known);
  a->is_unclobbered = step->is_unclobbered;
  a->is_early = is_early;
  a->follows_store = after_store;
  note_loaded (job, p, step, a);
  return true;
}

void
end_preloads_of_loop (int depth, bool after_store, preloaded_vec *known)
{
  FOR_EACH (p, *known)
    if (p->depth > depth)
      {
        p->is_doubtful |= after_store;
        p->depth = depth;
      }
}
