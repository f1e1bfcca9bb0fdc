/* The dependences between the statements of a model.

   They are exact, and based on memory: every pair of instances that touch
   the same element, one of them writing it, must keep its order.  Scalars add
   only what their values need, as each iteration has its own copy.  */

#include "model/access.h"

enum
{
  MAX_DEPENDENCE_PIECES = 200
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

/* Return the instances of A and of B, { A[i] -> B[j] }, where the first runs
   before the second in the source.  */
static __isl_give isl_map *
original_order (const struct statement *a, const struct statement *b)
{
  int depth = common_depth (a, b);
  isl_map *order = same_iteration (a, b, depth);
  if (a->position >= b->position)
    order = isl_map_subtract (order, isl_map_copy (order));
  for (int d = 0; d < depth; d++)
    order = isl_map_union (order,
                           isl_map_order_lt (same_iteration (a, b, d),
                                             isl_dim_in, d, isl_dim_out, d));
  return order;
}

/* Return the instances of A and B that conflict, or null if none can.  If
   FLOW_ONLY, count only those where A writes and B reads.  */
static __isl_give isl_map *
conflicts (const struct statement *a, const struct statement *b,
           bool flow_only)
{
  isl_map *all = NULL;
  FOR_EACH (x, a->accesses)
    FOR_EACH (y, b->accesses)
      if (x->array == y->array
          && (flow_only ? x->is_write && !y->is_write
                        : x->is_write || y->is_write))
        {
          isl_map *pairs = same_value (isl_map_copy (x->relation),
                                       isl_map_copy (y->relation));
          all = all ? isl_map_union (all, pairs) : pairs;
        }
  if (all && (a->is_border || b->is_border))
    all = isl_map_intersect_range (
        isl_map_intersect_domain (all, isl_set_copy (a->domain)),
        isl_set_copy (b->domain));
  return all;
}

__isl_give isl_map *
access_instances (const struct access *access)
{
  return isl_map_intersect_domain (isl_map_copy (access->relation),
                                   isl_set_copy (access->stmt->domain));
}

bool
is_written_first (const access_vec *accesses, int depth)
{
  FOR_EACH (read, *accesses)
    if (!read->is_write || !read->is_certain)
      {
        isl_map *exposed = access_instances (read);
        FOR_EACH (write, *accesses)
          if (write->is_write && write->is_certain)
            {
              isl_map *earlier = isl_map_intersect (
                  original_order (write->stmt, read->stmt),
                  same_iteration (write->stmt, read->stmt, depth));
              exposed = isl_map_subtract (
                  exposed, isl_map_apply_range (isl_map_reverse (earlier),
                                                access_instances (write)));
            }
        if (!take_map_is_empty (exposed))
          return false;
      }
  return true;
}

/* A memmove was lifted as a loop in one direction, which is right only if that
   never reads what the same call wrote.  */
static bool
is_valid_move (const struct statement *a, const struct statement *b)
{
  if (!a->is_move || a->position != b->position)
    return true;
  isl_map *flow = conflicts (a, b, true);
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
  isl_map *pairs = conflicts (source, sink, false);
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
          decline (job, REASON_TOO_LARGE, source->origin);
        if (!is_valid_move (source, sink))
          decline (job, REASON_CALL, source->origin);
        if (!job_ok (job))
          return false;
      }
  return true;
}
