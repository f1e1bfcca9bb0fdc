/* The budget of a translation unit.  */

#include "budget.h"

#include <inttypes.h>

enum
{
  /* Each statement of the source adds about as much as it costs GCC itself. */
  ALLOWANCE_PER_STATEMENT = 600,

  /* GCC's time for a node of a kernel, and how many copies a vector loop
     has.  */
  COST_PER_NODE = 90,
  VECTOR_COPIES = 4,

  /* A region may overdraw the budget by this much.  */
  OVERDRAFT = 400000,

  FORCED_FACTOR = 8
};

struct budget
budget_start (const struct options *options)
{
  int64_t left = options->max_unit_operations;
  if (left > INT64_MAX / (2 * (int64_t)FORCED_FACTOR))
    left = INT64_MAX / (2 * (int64_t)FORCED_FACTOR);
  left *= options->force ? FORCED_FACTOR : 1;
  return (struct budget){ left, left, options->max_regions };
}

void
budget_earn (struct budget *budget, int64_t statements)
{
  budget->left += statements * ALLOWANCE_PER_STATEMENT;
}

bool
budget_admit (const struct budget *budget, struct job *job)
{
  job->has_unit_limit = budget->left + OVERDRAFT < job->max_operations;
  if (job->has_unit_limit)
    job->max_operations = budget->left + OVERDRAFT;
  return budget->left > 0 || decline (job, REASON_UNIT_BUDGET, NO_ORIGIN);
}

/* Return how many nodes BLOCK has, once GCC has copied its loops.  */
static int64_t
block_size (const stmt_vec *block)
{
  int64_t size = 0;
  FOR_EACH (stmt, *block)
    {
      int copies = stmt->unroll               ? stmt->unroll
                   : stmt->simd == SIMD_NEVER ? 1
                                              : VECTOR_COPIES;
      size += (stmt->target ? stmt->target->size : 0)
              + (stmt->value ? stmt->value->size : 0)
              + copies * block_size (&stmt->body)
              + block_size (&stmt->otherwise);
      for (int i = 0; i < stmt->ranges.n; i++)
        size += stmt->ranges.at[i].first->size + stmt->ranges.at[i].last->size;
    }
  return size;
}

static int64_t
kernel_size (const struct kernel *kernel)
{
  int64_t size = block_size (&kernel->body);
  FOR_EACH (task, kernel->tasks)
    size += kernel_size (task);
  return size;
}

void
budget_spend (struct budget *budget, struct job *job,
              const struct kernel *kernel)
{
  int64_t operations = job_operations (job),
          size = kernel ? kernel_size (kernel) : 0;
  budget->left -= operations + size * COST_PER_NODE;
  if (job->dumps.stages)
    fprintf (job->dumps.stages,
             "\n;; cost: %" PRId64 " operations and %" PRId64
             " nodes, leaving %" PRId64 "\n",
             operations, size, budget->left);
}
