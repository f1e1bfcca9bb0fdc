/* How accesses move as the counters advance.  */

#include "schedule/motion.h"

#include <stdlib.h>

unsigned
access_dims (const struct access *access)
{
  if (access->array->kind != ARRAY_SCALAR)
    return access->ref ? expr_dims (access->stmt, access->ref) : ~0u;
  unsigned dims = 0;
  for (int k = 0; k < access->array->rank; k++)
    dims |= poly_counters (access->subscript[k]);
  return dims;
}

/* A local may depend on any counter.  */
unsigned
expr_dims (const struct statement *stmt, const struct expr *e)
{
  unsigned dims = e->counters;
  if (!(e->traits & HAS_SCALAR))
    return dims;
  for (int i = 0; i < e->n_args; i++)
    dims |= expr_dims (stmt, e->arg[i]);
  if (e->op != OP_VAR)
    return dims;
  FOR_EACH (access, stmt->accesses)
    if (access->ref == e)
      return access_dims (access);
  return (1u << stmt->depth) - 1;
}

/* A quotient or a clamp of the counter moves no faster than the counter.  */
int64_t
stride_in_bytes (const struct access *access, int dim, bool *is_regular)
{
  if (!(access_dims (access) >> dim & 1))
    return 0;
  if (!access->ref || (access->row && access_dims (access->row) >> dim & 1))
    return FAR_STRIDE;
  if (access->array->kind == ARRAY_SCALAR)
    return type_bytes (
        access->ref->type); /* Its layout follows the schedule.  */

  int64_t bytes = 0;
  for (int i = 0; i < access->offset->n; i++)
    for (int j = 0; j < access->offset->term[i].degree; j++)
      {
        const struct term *term = &access->offset->term[i];
        if (!(expr_dims (access->stmt, term->atom[j]) >> dim & 1))
          continue;
        *is_regular
            &= term->atom[j]->op == OP_VAR && expr_is_static (term->atom[j]);
        int64_t own = term->degree > 1 || !expr_is_static (term->atom[j])
                              || term->factor < -FAR_STRIDE
                              || term->factor > FAR_STRIDE
                          ? FAR_STRIDE
                          : llabs (term->factor);
        bytes = own > bytes ? own : bytes;
      }
  return bytes;
}

enum stride
access_stride (const struct access *access, int dim)
{
  bool is_regular = true;
  int64_t bytes = stride_in_bytes (access, dim, &is_regular);
  return bytes == 0               ? STRIDE_NONE
         : bytes > CACHE_LINE / 2 ? STRIDE_LONG
         : is_regular && bytes <= type_bytes (access->ref->type)
             ? STRIDE_UNIT
             : STRIDE_SHORT;
}

/* Whether each access of STMT has all the counters DIMS.  It then unfolds
   windows into a table, or folds them back, in either layout.  */
static bool
tabulates (const struct statement *stmt, unsigned dims)
{
  FOR_EACH (access, stmt->accesses)
    if (dims & ~access_dims (access))
      return false;
  return true;
}

/* Of two counters that may both be long, the window's is the one which sums,
 * or else the inner.  In a table, nothing tells which it is.  */
unsigned
find_windows (const struct nest *nest, const struct access *access)
{
  const struct statement *stmt = access->stmt;
  unsigned windows = 0, results = access_dims (last_assignment (stmt)->write);
  for (int k = 0; !access->is_opaque && k < access->array->n_strides; k++)
    {
      unsigned dims = poly_counters (access->subscript[k]);
      FOR_EACH_BIT (d, is_single (dims) ? 0 : dims)
        if (max_trips (nest, stmt->id, d) < INT64_MAX)
          dims &= ~(1u << d);
      if (!tabulates (stmt, dims))
        windows |= (dims & results) && (dims & ~results) ? dims & ~results
                                                         : dims & (dims - 1);
    }
  return windows;
}

bool
is_window (const struct region_loop *loop)
{
  return (loop->first->counters & loop->again->counters) != 0;
}
