/* Deciding which data the guard may inspect in advance.

   An inspector must read only what the source does.  So nothing that steers it
   may change while the region runs.  */

#include "model/inspect.h"

#include "model/names.h"
bool
is_read_ahead (const struct array *array)
{
  FOR_EACH (access, array->accesses)
    if (needs_inspector (access->extent))
      return true;
  return array->table != NULL;
}

bool
has_exposed_pointers (const struct array *array)
{
  FOR_EACH (access, array->accesses)
    if (access->ref && access->ref->type.kind == KIND_POINTER
        && array_is_in_memory (array) && !access->is_unaliased)
      return true;
  return false;
}

/* Whether the guard follows the pointers in ARRAY, to other tables.  */
static bool
is_followed (const struct scop *scop, const struct array *array)
{
  FOR_EACH (other, scop->arrays)
    if (other->table && other->table->table == array)
      return true;
  return false;
}

/* Whether operand I of E decides where or whether E loads.  */
static bool
operand_steers (const struct expr *e, int i)
{
  bool does = e->op == OP_LOAD;
  for (int k = eager_operands (e); i == 0 && k < e->n_args; k++)
    does |= (e->arg[k]->traits & HAS_LOAD) != 0;
  return does;
}

/* Whether E, which itself STEERS or not, has a load of ARRAY that does.  */
static bool
is_steered_by (const struct expr *e, const struct array *array, bool steers)
{
  bool is = steers && e->op == OP_LOAD && e->group == array->id + 1;
  for (int i = 0; !is && (e->traits & HAS_LOAD) && i < e->n_args; i++)
    is = is_steered_by (e->arg[i], array, steers || operand_steers (e, i));
  return is;
}

/* Whether ARRAY steers the inspection of B, which may be null.  */
static bool
steers_inspection (const struct array *array, const struct bounded *b)
{
  for (int i = 0; b && i < b->summands.n; i++)
    if (b->summands.at[i].inspected
        && is_steered_by (b->summands.at[i].inspected, array, false))
      return true;
  return false;
}

/* Whether ARRAY steers any inspection of SCOP.  */
static bool
steers_inspector (const struct scop *scop, const struct array *array)
{
  FOR_EACH (a, scop->assumptions)
    if (steers_inspection (array, a->value))
      return true;
  FOR_EACH (other, scop->arrays)
    FOR_EACH (access, other->accesses)
      if (steers_inspection (array, access->extent))
        return true;
  return false;
}

bool
may_mislead_guard (const struct scop *scop)
{
  FOR_EACH (array, scop->arrays)
    if (has_exposed_pointers (array)
        && (scop->exits.n || is_followed (scop, array)
            || steers_inspector (scop, array)))
      return true;
  FOR_EACH (a, scop->assumptions)
    if (a->var && !a->is_unclobbered)
      return true;
  return false;
}

/* Whether the guard finds, before any inspector, that no store reaches ARRAY.
 */
static bool
is_tested_early (const struct scop *scop, const struct array *array)
{
  FOR_EACH (other, scop->arrays)
    if ((other == array || other->is_written) && is_read_ahead (other))
      return false;
  return true;
}

/* Whether the guard may perform the loads in E, which STEERS if it decides an
   exit or another load.  A load that no statement has recorded is in no
   array.  */
static bool
can_read (const struct scop *scop, const struct expr *e, bool steers)
{
  if (e->op == OP_LOAD)
    {
      const struct array *array
          = e->group > 0 ? scop->arrays.at[e->group - 1] : NULL;
      if (!array || array->is_written
          || (steers
              && (e->type.kind != KIND_POINTER
                  || (is_read_ahead (array) && has_exposed_pointers (array)))
              && !is_tested_early (scop, array)))
        return false;
    }
  for (int i = 0; (e->traits & HAS_LOAD) && i < e->n_args; i++)
    if (!can_read (scop, e->arg[i], steers || operand_steers (e, i)))
      return false;
  return true;
}

/* Give up the inspections of B that the guard cannot make, or all unless it
   MAY_INSPECT.  Return whether B, which IS_EXIT or not, can do without them.
 */
static bool
can_be_bounded (const struct scop *scop, const struct bounded *b,
                bool may_inspect, bool is_exit)
{
  for (int i = 0; b && i < b->summands.n; i++)
    {
      struct summand *s = &b->summands.at[i];
      if (s->inspected
          && !(may_inspect && can_read (scop, s->inspected, is_exit)))
        s->inspected = NULL;
      if (!s->affine && !s->inspected && !(s->low && s->high))
        return false;
    }
  return true;
}

void
check_inspectors (struct scop *scop)
{
  FOR_EACH (a, scop->assumptions)
    if (!can_be_bounded (scop, a->value, true, a->kind == ASSUME_NO_EXIT))
      decline (scop->job,
               a->kind == ASSUME_NO_WRAP ? REASON_SUBSCRIPT
                                         : REASON_EARLY_EXIT,
               a->origin);

  bool stores_pointers = false, may_clobber = may_mislead_guard (scop);
  FOR_EACH (stmt, scop->statements)
    FOR_EACH (a, stmt->body)
      stores_pointers
          |= a->target->op == OP_LOAD && a->target->type.kind == KIND_POINTER;
  FOR_EACH (array, scop->arrays)
    FOR_EACH (access, array->accesses)
      if (!can_be_bounded (scop, access->extent,
                           !(array->is_written && may_clobber), false)
          || (access->row && stores_pointers)
          || (access->row && has_exposed_pointers (array)
              && is_followed (scop, array)))
        decline_access (scop->job, REASON_SUBSCRIPT, access);
}
