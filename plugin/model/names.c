/* What the source calls the parts of a model.  */

#include "model/names.h"

#include <string.h>

const char *
pointer_name (const struct expr *e)
{
  const char *name = e->op == OP_VAR ? e->var->source_name : NULL;
  for (int i = e->op == OP_SELECT; !name && i < e->n_args; i++)
    if (e->arg[i]->traits & HAS_POINTER)
      name = pointer_name (e->arg[i]);
  return name;
}

const char *
array_name (const struct array *array)
{
  if (array->kind == ARRAY_ERRNO)
    return "errno";
  return array->table ? array_name (array->table) : pointer_name (array->base);
}

bool
decline_access (struct job *job, enum reason reason,
                const struct access *access)
{
  return decline_because (
      job, reason, access->stmt->origin,
      (struct cause){ .subject = array_name (access->array) });
}

/* Return the line of the loop at DEPTH around STMT.  */
static int
line_of_loop (const struct job *job, const struct statement *stmt, int depth)
{
  int line = job_locate (job, stmt->loops[depth]->origin).line;
  return line ? line : job_locate (job, stmt->origin).line;
}

const char *
loop_name (const struct job *job, const struct statement *stmt, int depth)
{
  const struct region_loop *loop = stmt->loops[depth];
  const char *name = loop->counter->var->source_name;

  /* Inlined functions may have counters of one name, and iterators may all be
     named after their container.  */
  bool is_taken = false;
  for (int d = 0; name && d < depth; d++)
    is_taken
        |= stmt->loops[d]->counter->var->source_name
           && strcmp (stmt->loops[d]->counter->var->source_name, name) == 0;
  if (name && !is_taken)
    return name;
  if (depth + 1 < stmt->depth && stmt->loops[depth + 1]->is_strip)
    return arena_printf (job->arena, "blocks of %s",
                         loop_name (job, stmt, depth + 1));
  int line = line_of_loop (job, stmt, depth);
  for (int d = 0; d < stmt->depth; d++)
    if (d != depth && line_of_loop (job, stmt, d) == line)
      return arena_printf (job->arena, "level %d at line %d", depth + 1, line);
  return arena_printf (job->arena, "%s at line %d", name ? name : "loop",
                       line);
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
