/* What the source calls the parts of a model.  */

#include "model/names.h"

#include <string.h>

static const char *
first_name_in (const struct expr *e)
{
  const char *name = e->op == OP_VAR ? e->var->source_name : NULL;
  for (int i = e->op == OP_SELECT; !name && i < e->n_args; i++)
    if (e->arg[i]->traits & HAS_POINTER)
      name = first_name_in (e->arg[i]);
  return name;
}

const char *
array_name (const struct array *array)
{
  if (array->kind == ARRAY_ERRNO)
    return "errno";
  return array->table ? array_name (array->table)
                      : first_name_in (array->base);
}

const char *
loop_name (const struct job *job, const struct statement *stmt, int depth)
{
  const struct region_loop *loop = stmt->loops[depth];
  const char *name = loop->counter->var->source_name;

  /* Iterators may all be named after their container.  */
  for (int d = 0; name && d < depth; d++)
    if (stmt->loops[d]->counter->var->source_name
        && strcmp (stmt->loops[d]->counter->var->source_name, name) == 0)
      name = NULL;
  if (name)
    return name;
  return arena_printf (
      job->arena, "level %d at line %d", depth + 1,
      job_locate (job, loop->origin ? loop->origin : stmt->origin).line);
}

unsigned
counters_in (const struct statement *stmt,
             __isl_keep isl_union_pw_aff *position)
{
  isl_space *space = isl_space_add_dims (
      isl_space_from_domain (isl_set_get_space (stmt->domain)), isl_dim_out,
      1);
  isl_pw_aff *f = isl_union_pw_aff_extract_pw_aff (position, space);
  unsigned counters = 0;
  for (int d = 0; d < stmt->depth; d++)
    if (isl_pw_aff_involves_dims (f, isl_dim_in, d, 1) == isl_bool_true)
      counters |= 1u << d;
  isl_pw_aff_free (f);
  return counters;
}

const char *
append (const struct job *job, const char *list, const char *separator,
        const char *item)
{
  return list ? arena_printf (job->arena, "%s%s%s", list, separator, item)
              : item;
}
