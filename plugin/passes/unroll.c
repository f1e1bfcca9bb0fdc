/* Unrolling the short loops of launches.

   It follows jamming, so the results of a work-item take each term in turn.
   The device's compiler then finds the loads that they share, and none of
   those is live for long.  */

#include "passes/loops.h"
#include "ir/poly.h"
#include "schedule/device/launch.h"

/* Have the loops in BLOCK unrolled that have few iterations, inner ones first,
   while that adds at most *ROOM nodes.  Return the nodes that BLOCK will have,
   or a huge number if it has a barrier.  */
static int64_t
choose_loops (const stmt_vec *block, int64_t *room)
{
  int64_t total = 0, span;
  FOR_EACH (stmt, *block)
    {
      int64_t none = 0, *inner = stmt->unroll == 1 ? &none : room;
      int64_t size = (stmt->kind == STMT_SYNCHRONISE ? INT32_MAX : 1)
                     + (stmt->target ? stmt->target->size : 0)
                     + (stmt->value ? stmt->value->size : 0)
                     + choose_loops (&stmt->body, inner)
                     + choose_loops (&stmt->otherwise, inner);
      const struct range *r = stmt->ranges.at;
      if (stmt->kind == STMT_FOR
          && poly_is_constant (poly_of_index (expr_sub (r->last, r->first)),
                               &span)
          && span >= 0 && span / r->step <= *inner / size)
        {
          stmt->unroll = (int)(span / r->step + 1);
          *room -= size * (stmt->unroll - 1);
          size *= stmt->unroll;
        }
      total += size;
    }
  return total;
}

static void
choose_in_launch (const struct stmt *stmt, void *data)
{
  (void)data;
  if (stmt->kind == STMT_LAUNCH)
    choose_loops (&stmt->body, &(int64_t){ MAX_UNROLLED_SIZE });
}

void
unroll_launches (struct job *job, struct kernel *kernel)
{
  if (!kernel->program)
    return;
  FOR_EACH (stmt, kernel->body)
    walk_stmt (stmt, choose_in_launch, NULL);
  simplify_kernel (job, kernel);
}
