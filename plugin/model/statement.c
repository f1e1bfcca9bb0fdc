/* Questions about one statement or two, and copies of one.  */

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

struct access *
copy_access (struct job *job, struct statement *stmt,
             const struct access *access)
{
  struct access *copy = NEW (job->arena, struct access);
  *copy = *access;
  copy->stmt = stmt;
  copy->relation = own_map (
      job, isl_map_set_tuple_id (isl_map_copy (access->relation), isl_dim_in,
                                 statement_id (job, stmt)));
  VEC_PUSH (job->arena, stmt->accesses, copy);
  VEC_PUSH (job->arena, copy->array->accesses, copy);
  return copy;
}

struct statement *
copy_statement (struct scop *scop, const struct statement *stmt,
                const struct expr *part)
{
  struct job *job = scop->job;
  struct statement *copy = NEW (job->arena, struct statement);
  *copy = *stmt;
  copy->id = scop->statements.n;
  copy->domain
      = own_set (job, isl_set_set_tuple_id (isl_set_copy (stmt->domain),
                                            statement_id (job, copy)));
  copy->body = copy_body (&stmt->body);
  copy->accesses = (access_vec){ 0 };
  VEC_PUSH (job->arena, scop->statements, copy);

  /* The load of a row precedes the accesses to it.  */
  struct memo copies = { .arena = job->arena };
  FOR_EACH (access, stmt->accesses)
    if (!part || (access->ref && expr_contains (part, access->ref)))
      {
        struct access *own = copy_access (job, copy, access);
        own->row = own->row ? *memo_at (&copies, own->row, NULL) : NULL;
        *memo_at (&copies, access, NULL) = own;
      }
  FOR_EACH (a, copy->body)
    a->write = a->write ? *memo_at (&copies, a->write, NULL) : NULL;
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
