/* Privatising work arrays.

   A loop may reuse one array for values that never outlive an iteration.  If
   nothing else keeps it from being parallel, the array becomes a scalar with
   more subscripts.  A new statement copies its last values to memory.  */

#include "model/access.h"

#include <string.h>

/* A loop, as the one at DEPTH around STMT.  */
struct level
{
  const struct statement *stmt;
  int depth;
};

static bool
is_inside (const struct access *access, struct level loop)
{
  return common_depth (access->stmt, loop.stmt) > loop.depth;
}

static access_vec
accesses_inside (struct job *job, const struct array *array, struct level loop)
{
  access_vec inside = { 0 };
  FOR_EACH (access, array->accesses)
    if (is_inside (access, loop))
      VEC_PUSH (job->arena, inside, access);
  return inside;
}

/* Whether the ACCESSES of one array in LOOP read and write equal elements, the
   same ones in each iteration.  A few fixed ones are not worth a copy, unless
   they hold a large block back.  */
static bool
is_work_array (const access_vec *accesses, struct level loop)
{
  bool reads = false, writes = false, matters = false;
  FOR_EACH (access, *accesses)
    {
      const struct array *array = access->array;
      int64_t unit;
      if (array->kind != ARRAY_MEMORY || !access->ref || access->is_opaque
          || access->stmt->is_move
          || access->stmt->depth + array->n_strides >= MAX_DEPTH
          || access->ref->counters & ((2u << loop.depth) - 1)
          || !same_type (access->ref->type, accesses->at[0]->ref->type)
          || access->ref->type.kind == KIND_POINTER
          || !poly_is_constant (array->stride[array->n_strides - 1], &unit)
          || unit != type_bytes (access->ref->type))
        return false;
      *(access->is_write ? &writes : &reads) = true;
      matters |= access->ref->counters || !sole_assignment (access->stmt);
    }
  return reads && writes && matters;
}

/* Whether LOOP carries a dependence through ARRAY.  */
static bool
carries (struct scop *scop, const struct array *array, struct level loop)
{
  FOR_EACH (a, scop->statements)
    FOR_EACH (b, scop->statements)
      {
        isl_map *pairs = a->id <= b->id
                                 && common_depth (a, loop.stmt) > loop.depth
                                 && common_depth (b, loop.stmt) > loop.depth
                             ? conflicts (scop->job, a, b, array)
                             : NULL;
        if (pairs
            && !take_map_is_empty (isl_map_subtract (
                isl_map_intersect (pairs, same_iteration (a, b, loop.depth)),
                same_iteration (a, b, loop.depth + 1))))
          return true;
      }
  return false;
}

/* Return { [c0, ..., cDEPTH, subscripts] }: what the iterations of LOOP write
   by ACCESSES, and no later one does that shares its first SCOPE counters.  */
static __isl_give isl_set *
last_writes (const access_vec *accesses, struct level loop, int scope)
{
  int n = loop.depth + 1;
  isl_set *written = NULL;
  FOR_EACH (access, *accesses)
    if (access->is_write)
      {
        isl_map *elements = isl_map_project_out (
            access_instances (access), isl_dim_in, n, access->stmt->depth - n);
        isl_set *some = isl_set_flatten (isl_map_wrap (elements));
        written = written ? isl_set_coalesce (isl_set_union (written, some))
                          : some;
      }
  written = isl_set_coalesce (written);
  isl_map *later = isl_map_lex_lt (isl_set_get_space (written));
  for (int d = 0; d < isl_set_dim (written, isl_dim_set); d++)
    if (d < scope || d >= n)
      later = isl_map_equate (later, isl_dim_in, d, isl_dim_out, d);
  isl_set *overwritten = isl_map_domain (
      isl_map_intersect_range (later, isl_set_copy (written)));
  return isl_set_coalesce (isl_set_subtract (written, overwritten));
}

/* Make ACCESS one to SCRATCH, which has a copy of its array for each iteration
   of LOOP.  It becomes a variable, which is the same for the same element
   of SCRATCH throughout a statement.  */
static void
redirect (struct scop *scop, struct access *access, struct array *scratch,
          struct level loop)
{
  struct job *job = scop->job;
  struct statement *stmt = access->stmt;
  struct expr *old = access->ref;
  void **var = ANSWER (job, "private", stmt, scratch, old);
  if (!*var)
    *var = ir_new_var (job->ir, VAR_SCALAR, old->type, "private");
  access->ref = *var;
  rewrite_body (&stmt->body, expr_substitute,
                &(struct substitution){ 1, &old, &access->ref });

  int n = loop.depth + 1;
  memmove (access->subscript + n, access->subscript,
           access->array->n_strides * sizeof (const struct poly *));
  access->array = scratch;
  isl_map *subscripts = isl_map_insert_dims (
      isl_map_reset_tuple_id (isl_map_copy (access->relation), isl_dim_in),
      isl_dim_out, 0, n);
  for (int d = 0; d < n; d++)
    {
      access->subscript[d] = poly_atom (stmt->loops[d]->counter);
      subscripts = isl_map_equate (subscripts, isl_dim_in, d, isl_dim_out, d);
    }
  set_relation (scop, access, subscripts);
  VEC_PUSH (job->arena, scratch->accesses, access);
}

/* Return a new statement for POINTS, in RANK loops of its own at the end of
   the body of LOOP.  */
static struct statement *
append_statement (struct scop *scop, struct level loop, int rank,
                  isl_set *points)
{
  struct job *job = scop->job;
  int position = 0;
  FOR_EACH (other, scop->statements)
    if (common_depth (other, loop.stmt) > loop.depth
        && other->position >= position)
      position = other->position + 1;
  FOR_EACH (other, scop->statements)
    other->position += other->position >= position;

  struct statement *stmt = NEW (job->arena, struct statement);
  *stmt = (struct statement){ .id = scop->statements.n,
                              .position = position,
                              .origin = loop.stmt->origin,
                              .path = loop.stmt->path,
                              .depth = loop.depth + 1 + rank,
                              .points = points };
  memcpy (stmt->loops, loop.stmt->loops, sizeof stmt->loops);
  for (int d = loop.depth + 1; d < stmt->depth; d++)
    {
      struct region_loop *own = NEW (job->arena, struct region_loop);
      own->counter = ir_new_counter (job->ir, INDEX_TYPE, d, "e");
      stmt->loops[d] = own;
    }
  stmt->domain
      = own_set (job, isl_set_set_tuple_id (isl_set_copy (points),
                                            statement_id (job, stmt)));
  VEC_PUSH (job->arena, scop->statements, stmt);
  return stmt;
}

/* Give STMT an access to the element of ARRAY that its last counters name.  */
static struct access *
access_element (struct scop *scop, struct statement *stmt, struct array *array,
                struct type type, bool is_write)
{
  int first = stmt->depth - array->n_strides;
  const struct poly *offset = array->offset, *subscripts[MAX_RANK];
  for (int k = 0; k < array->n_strides; k++)
    {
      subscripts[k] = poly_atom (stmt->loops[first + k]->counter);
      offset = poly_add (offset, poly_mul (subscripts[k], array->stride[k]));
    }
  struct site site
      = { scop, stmt->origin, stmt->path, stmt->points, true, NULL };
  struct access *access = add_access (
      stmt, &site, array,
      expr_load (type, expr_add (array->base, poly_to_expr (offset)),
                 array->id + 1),
      is_write);
  access->offset = offset;
  memcpy (access->subscript, subscripts,
          array->n_strides * sizeof (const struct poly *));
  set_relation (
      scop, access,
      isl_map_project_out (isl_set_identity (isl_set_copy (stmt->points)),
                           isl_dim_out, 0, first));
  return access;
}

/* Give each iteration of LOOP its own copy of ARRAY.  */
static void
privatise (struct scop *scop, struct array *array, struct level loop)
{
  struct job *job = scop->job;
  access_vec inside = accesses_inside (job, array, loop);
  struct type type = INDEX_TYPE;
  int scope = 0;
  FOR_EACH (access, array->accesses)
    if (is_inside (access, loop))
      type = access->ref->type;
    else if (common_depth (access->stmt, loop.stmt) > scope)
      scope = common_depth (access->stmt, loop.stmt);
  struct statement *copy
      = append_statement (scop, loop, array->n_strides,
                          own_set (job, last_writes (&inside, loop, scope)));
  copy->is_last_value = true;
  struct access *read = access_element (scop, copy, array, type, false);

  struct array *scratch
      = find_array (scop, ARRAY_SCALAR,
                    ir_new_var (job->ir, VAR_SCALAR, type, "line"), NULL);
  scratch->rank = copy->depth;
  scratch->is_written = scratch->is_work_array = true;
  access_vec all = array->accesses;
  array->accesses = (access_vec){ 0 };

  /* The store goes first, since all that is left may be the reads of calls. */
  struct access *write = access_element (scop, copy, array, type, true);
  FOR_EACH (access, all)
    if (is_inside (access, loop))
      redirect (scop, access, scratch, loop);
    else
      VEC_PUSH (job->arena, array->accesses, access);

  struct assignment *a = NEW (job->arena, struct assignment);
  a->write = write;
  a->origin = copy->origin;
  a->condition = expr_bool (job->ir, true);
  a->target = a->write->ref;
  a->value = read->ref;
  VEC_PUSH (job->arena, copy->body, a);
}

/* Whether some address is computed from one of the ACCESSES.  */
static bool
feeds_address (const access_vec *accesses)
{
  FOR_EACH (access, *accesses)
    FOR_EACH (other, access->stmt->accesses)
      if (other->ref && other->ref->op == OP_LOAD
          && expr_contains (other->ref->arg[0], access->ref))
        return true;
  return false;
}

/* Privatise the work arrays of LOOP, if that leaves it parallel.  */
static void
privatise_in (struct scop *scop, struct level loop)
{
  struct job *job = scop->job;
  VEC (struct array *) lines = { 0 }, others = { 0 };
  FOR_EACH (array, scop->arrays)
    {
      access_vec inside = accesses_inside (job, array, loop);
      if (is_work_array (&inside, loop) && !feeds_address (&inside)
          && is_written_first (job, &inside, loop.depth + 1))
        VEC_PUSH (job->arena, lines, array);
      else
        VEC_PUSH (job->arena, others, array);
    }
  if (lines.n == 0 || scop->statements.n + lines.n > MAX_STATEMENTS)
    return;
  FOR_EACH (array, others)
    if (carries (scop, array, loop))
      return;
  FOR_EACH (array, lines)
    if (job_ok (job))
      privatise (scop, array, loop);
}

void
privatise_arrays (struct scop *scop)
{
  expr_vec seen = { 0 };
  for (int i = 0, n = scop->statements.n; i < n; i++)
    {
      const struct statement *stmt = scop->statements.at[i];
      for (int depth = stmt->depth - 1; depth >= 0; depth--)
        {
          int known = seen.n;
          if (expr_vec_add (&seen, stmt->loops[depth]->counter) == known
              && job_ok (scop->job))
            privatise_in (scop, (struct level){ stmt, depth });
        }
    }
}
