/* Questions about one statement, or two.  */

#include "model/scop.h"

__isl_give isl_id *
statement_id (struct job *job, struct statement *stmt)
{
  char name[32];
  snprintf (name, sizeof name, "S%d", stmt->id);
  return isl_id_alloc (job->ctx, name, stmt);
}

struct statement *
statement_of_space (__isl_take isl_space *space)
{
  return tuple_user (space);
}

int
common_depth (const struct statement *a, const struct statement *b)
{
  int depth = 0;
  while (depth < a->depth && depth < b->depth
         && a->loops[depth] == b->loops[depth])
    depth++;
  return depth;
}

void
rewrite_body (const assignment_vec *body,
              struct expr *(*replace) (struct expr *, void *), void *data)
{
  FOR_EACH (a, *body)
    {
      a->condition = expr_rewrite (a->condition, replace, data);
      a->target = expr_rewrite (a->target, replace, data);
      a->value = expr_rewrite (a->value, replace, data);
    }
}

assignment_vec
copy_body (const assignment_vec *body)
{
  assignment_vec copy = { 0 };
  FOR_EACH (a, *body)
    {
      struct arena *arena = a->value->ir->arena;
      VEC_PUSH (arena, copy, NEW (arena, struct assignment));
      *copy.at[copy.n - 1] = *a;
    }
  return copy;
}

int
statement_size (const struct statement *stmt)
{
  int size = 0;
  FOR_EACH (a, stmt->body)
    size += a->value->size;
  return size < MAX_EXPR_SIZE ? size : MAX_EXPR_SIZE - 1;
}

static bool
calls (const struct expr *e, bool (*test) (const struct callee *))
{
  if (e->op == OP_CALL && test (e->callee))
    return true;
  for (int i = 0; (e->traits & HAS_CALL) && i < e->n_args; i++)
    if (calls (e->arg[i], test))
      return true;
  return false;
}

bool
statement_calls (const struct statement *stmt,
                 bool (*test) (const struct callee *))
{
  FOR_EACH (a, stmt->body)
    if (calls (a->condition, test) || calls (a->target, test)
        || calls (a->value, test))
      return true;
  return false;
}
