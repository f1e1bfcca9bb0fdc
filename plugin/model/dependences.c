/* The dependences between the statements of a model.

   They are exact, and based on memory: every pair of instances that touch
   the same element, one of them writing it, must keep its order.  Scalars add
   only what their values need, as each iteration has its own copy.  */

#include "model/access.h"

enum
{
  MAX_DEPENDENCE_PIECES = 200,

  /* Before they are merged.  Each further one takes longer to add.  */
  MAX_CONFLICT_PIECES = 1000
};

__isl_give isl_map *
same_iteration (const struct statement *a, const struct statement *b,
                int depth)
{
  isl_map *pairs = isl_map_from_domain_and_range (
      isl_set_universe (isl_set_get_space (a->domain)),
      isl_set_universe (isl_set_get_space (b->domain)));
  for (int d = 0; d < depth; d++)
    pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
  return pairs;
}

__isl_give isl_map *
original_order (const struct statement *a, const struct statement *b)
{
  int depth = common_depth (a, b);
  isl_map *order = same_iteration (a, b, depth);
  if (a->position >= b->position)
    order = isl_map_subtract (order, isl_map_copy (order));
  for (int d = 0; d < depth; d++)
    if (!a->tile[d].size)
      order = isl_map_union (order,
                             isl_map_order_lt (same_iteration (a, b, d),
                                               isl_dim_in, d, isl_dim_out, d));
  return order;
}

/* Return how many subscripts ACCESS has in its own SUBSCRIPT.  */
static int
own_subscripts (const struct access *access)
{
  return array_is_in_memory (access->array) ? access->array->n_strides
                                            : access->array->rank;
}

/* Return the units of its array that ACCESS covers, as an expression.  */
static struct expr *
width_of (const struct access *access)
{
  const struct array *array = access->array;
  int64_t bytes = type_bytes (access->ref->type), unit = bytes;
  if (array_is_in_memory (array))
    poly_is_constant (array->stride[array->n_strides - 1], &unit);
  return expr_index (access->ref->ir, bytes / unit);
}

/* Whether the subscripts A and B, of elements of one unit, always differ.  */
static bool
never_meet (const struct poly *a, const struct poly *b)
{
  int64_t gap, step = gcd64 (poly_content (poly_filter (a, varies, true)),
                             poly_content (poly_filter (b, varies, true)));
  return poly_gap (poly_filter (a, varies, false),
                   poly_filter (b, varies, false), &gap)
         && (step ? gap % step : gap) != 0;
}

/* Return a key that two pairs of accesses share only if their conflicts are
   the same, whatever their arrays.  Return null if X and Y have none.  */
static void **
key_of_pair (struct job *job, const struct access *x, const struct access *y)
{
  if (!x->ref || !y->ref || x->is_opaque || y->is_opaque)
    return ANSWER (job, "unique pair", x, y);
  void **key = x->row ? key_of_pair (job, x->row, y->row) : NULL;
  if (x->row && !key)
    return NULL;
  key = ANSWER (job, "pair", key, x->domain, y->domain, width_of (x),
                width_of (y));
  bool are_units = expr_is (width_of (x), 1) && expr_is (width_of (y), 1);
  for (int k = 0; k < own_subscripts (x); k++)
    {
      const struct poly *a = x->subscript[k], *b = y->subscript[k];
      const struct poly *moved = poly_sub (b, poly_filter (a, varies, false));
      if (!moved)
        return ANSWER (job, "unique pair", x, y);
      if (are_units && never_meet (a, b))
        return NULL;
      key = ANSWER (job, "subscript", key,
                    poly_to_expr (poly_filter (a, varies, true)),
                    poly_to_expr (moved));
    }
  return key;
}

/* As `conflicts'.  If FLOW_ONLY, count only those where A writes and B reads.
   A large block has few kinds of pair, and isl hears of each kind once.  */
static __isl_give isl_map *
find_conflicts (struct job *job, const struct statement *a,
                const struct statement *b, const struct array *array,
                bool flow_only)
{
  isl_map *all = NULL;
  void *visit = NEW (job->arena, char);
  FOR_EACH (x, a->accesses)
    FOR_EACH (y, x->array->accesses)
      {
        if (y->stmt != b || (array && x->array != array)
            || !(flow_only ? x->is_write && !y->is_write
                           : x->is_write || y->is_write)
            || !job_ok (job))
          continue;
        void **seen = key_of_pair (job, x, y);
        if (!seen || *seen == visit)
          continue;
        *seen = visit;
        isl_map *pairs = same_value (isl_map_copy (x->relation),
                                     isl_map_copy (y->relation));
        all = all ? isl_map_union (all, pairs) : pairs;
        if (isl_map_n_basic_map (all) > MAX_CONFLICT_PIECES)
          decline_over (job, a->origin, MAX_CONFLICT_PIECES,
                        "cases in one dependence");
      }
  if (all && (a->is_border || b->is_border))
    all = isl_map_intersect_range (
        isl_map_intersect_domain (all, isl_set_copy (a->domain)),
        isl_set_copy (b->domain));
  return all;
}

__isl_give isl_map *
conflicts (struct job *job, const struct statement *a,
           const struct statement *b, const struct array *array)
{
  return find_conflicts (job, a, b, array, false);
}

__isl_give isl_map *
access_instances (const struct access *access)
{
  return isl_map_intersect_domain (isl_map_copy (access->relation),
                                   isl_set_copy (access->stmt->domain));
}

static bool
is_sure_write (const struct access *access)
{
  return access->is_write && access->is_certain;
}

/* Whether the statement of READ has itself written that element before.  */
static bool
follows_own_write (const struct access *read)
{
  FOR_EACH (write, read->array->accesses)
    if (write->stmt == read->stmt && write->ref == read->ref
        && is_sure_write (write) && write->order < read->order
        && (write->domain == read->domain
            || write->domain == read->stmt->points))
      return true;
  return false;
}

/* Return what STMT is sure to write by ACCESSES, or if not WRITES, what else
   it touches.  Return null for nothing.  */
static isl_map *
footprint (struct job *job, const access_vec *accesses,
           const struct statement *stmt, bool writes)
{
  isl_map *all = NULL;
  FOR_EACH (access, *accesses)
    if (access->stmt == stmt && is_sure_write (access) == writes
        && (writes || !follows_own_write (access)))
      all = all ? isl_map_coalesce (
                isl_map_union (all, access_instances (access)))
                : access_instances (access);
  return own_map (job, all);
}

bool
is_written_first (struct job *job, const access_vec *accesses, int depth)
{
  statement_vec users = { 0 };
  VEC (isl_map *) written = { 0 };
  FOR_EACH (access, *accesses)
    {
      bool is_new = true;
      FOR_EACH (user, users)
        is_new &= user != access->stmt;
      if (!is_new)
        continue;
      VEC_PUSH (job->arena, users, access->stmt);
      VEC_PUSH (job->arena, written,
                footprint (job, accesses, access->stmt, true));
    }
  FOR_EACH (reader, users)
    {
      isl_map *exposed
          = isl_map_copy (footprint (job, accesses, reader, false));
      if (!exposed)
        continue;
      for (int i = 0; i < users.n; i++)
        if (written.at[i])
          {
            isl_map *earlier = isl_map_intersect (
                original_order (users.at[i], reader),
                same_iteration (users.at[i], reader, depth));
            exposed = isl_map_subtract (
                exposed, isl_map_apply_range (isl_map_reverse (earlier),
                                              isl_map_copy (written.at[i])));
          }
      if (!take_map_is_empty (exposed))
        return false;
    }
  return true;
}

/* A memmove was lifted as a loop in one direction, which is right only if that
   never reads what the same call wrote.  */
static bool
is_valid_move (struct job *job, const struct statement *a,
               const struct statement *b)
{
  if (!a->is_move || a->position != b->position)
    return true;
  isl_map *flow = find_conflicts (job, a, b, NULL, true);
  int last = a->depth - 1;
  return !flow
         || take_map_is_empty (isl_map_intersect (
             flow, isl_map_order_lt (same_iteration (a, b, last), isl_dim_in,
                                     last, isl_dim_out, last)));
}

static __isl_give isl_map *
dependence (const struct scop *scop, const struct statement *source,
            const struct statement *sink)
{
  if (common_depth (source, sink) == 0 && source->position >= sink->position)
    return NULL;
  isl_map *pairs = conflicts (scop->job, source, sink, NULL);
  if (!pairs)
    return NULL;
  pairs = isl_map_intersect_params (pairs, isl_set_copy (scop->equalities));
  pairs = isl_map_coalesce (isl_map_intersect (isl_map_coalesce (pairs),
                                               original_order (source, sink)));
  return isl_map_is_empty (pairs) == isl_bool_false ? pairs
                                                    : isl_map_free (pairs);
}

bool
scop_find_dependences (struct scop *scop)
{
  struct job *job = scop->job;
  int n = scop->statements.n;
  scop->dependences = NEW_ARRAY (job->arena, isl_map *, n * n);
  FOR_EACH (source, scop->statements)
    FOR_EACH (sink, scop->statements)
      {
        isl_map *pairs = own_map (job, dependence (scop, source, sink));
        scop->dependences[source->id * n + sink->id] = pairs;
        if (pairs && isl_map_n_basic_map (pairs) > MAX_DEPENDENCE_PIECES)
          decline_over (job, source->origin, MAX_DEPENDENCE_PIECES,
                        "cases in one dependence");
        if (!is_valid_move (job, source, sink))
          decline (job, REASON_CALL, source->origin);
        if (!job_ok (job))
          return false;
      }
  return true;
}
