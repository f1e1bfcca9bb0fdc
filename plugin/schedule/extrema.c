/* The running extrema of an innermost loop, as the vectoriser will find them.
 */

#include "ir/extrema.h"
#include "schedule/summary.h"

/* Add to STATE what STMT assigns again in each iteration along DIM.  */
static void
add_state (const struct statement *stmt, int dim, expr_vec *state)
{
  FOR_EACH (a, stmt->body)
    if (a->write && dim >= 0 && !(access_dims (a->write) >> dim & 1))
      expr_vec_add (state, a->target);
}

/* Append to RUN the assignments of STMT that have one of SERIAL, and add their
   targets to that.  */
static void
add_recurrences (const struct statement *stmt, expr_vec *serial, stmt_vec *run)
{
  FOR_EACH (a, stmt->body)
    if (expr_vec_has (serial, a->target)
        || expr_contains_any (a->condition, serial)
        || expr_contains_any (a->value, serial))
      {
        expr_vec_add (serial, a->target);
        emit_assign (emit_if (run, a->condition), a->target, a->value);
      }
}

static const struct extrema *
examine_loop (const struct nest *nest, statement_set body, const short *dims)
{
  expr_vec state = { 0 }, serial = { 0 };
  stmt_vec run = { 0 };
  FOR_EACH_BIT (i, body)
    add_state (nest_statement (nest, i), dims[i], &state);
  FOR_EACH (var, state)
    expr_vec_add (&serial, var);
  FOR_EACH_BIT (i, state.n ? body : 0)
    add_recurrences (nest_statement (nest, i), &serial, &run);
  return find_extrema (&run, &state);
}

const struct extrema *
extrema_of_loop (const struct nest *nest, statement_set body,
                 const short *dims)
{
  struct job *job = nest->job;
  void **known = ANSWER (job, "extrema", nest->scop);
  FOR_EACH_BIT (i, body)
    known = ANSWER (job, "along", known, nest_statement (nest, i),
                    expr_index (job->ir, dims[i]));
  if (!*known)
    {
      const struct extrema *x = examine_loop (nest, body, dims);
      *known = x ? (void *)x : known;
    }
  return *known == known ? NULL : *known;
}

assignment_vec
steady_body (const struct nest *nest, const struct statement *stmt)
{
  statement_set body = 0;
  short dims[MAX_STATEMENTS];
  bool has_flag = false;
  FOR_EACH (access, stmt->accesses)
    has_flag |= access->ref && access->ref->type.kind == KIND_BOOL
                && access->array->rank < stmt->depth;
  FOR_EACH (other, nest->scop->statements)
    if (has_flag && other->depth == stmt->depth
        && common_depth (stmt, other) == stmt->depth)
      {
        body |= BIT (other->id);
        dims[other->id] = (short)(stmt->depth - 1);
      }
  const struct extrema *x = body ? extrema_of_loop (nest, body, dims) : NULL;
  if (!x || !x->flags.n)
    return stmt->body;

  assignment_vec all = copy_body (&stmt->body), steady = { 0 };
  struct substitution settle = { x->flags.n, x->flags.at, x->settled.at };
  FOR_EACH (a, all)
    {
      a->condition = expr_rewrite (a->condition, expr_substitute, &settle);
      a->value = expr_rewrite (a->value, expr_substitute, &settle);
      if (!expr_is (a->condition, false))
        VEC_PUSH (nest->job->arena, steady, a);
    }
  return steady;
}
