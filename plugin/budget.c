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

  /* GCC takes some seconds for so many, and ever more for each further one. */
  MAX_KERNEL_NODES = 150000,

  /* A region may overdraw the budget by this much.  */
  OVERDRAFT = 400000,

  /* So much is kept back for each better region: about a matrix product.  */
  TYPICAL_COST = 700000,

  /* The ranking is a guess, so this part of a fund is never kept back.  */
  OPEN_PART = 3,

  /* The fund for nests with reuse is so many times the ordinary one.  What
     yields no kernel drains either as fast.  */
  REUSE_FACTOR = 6,

  /* One for each instruction set.  */
  MAX_KERNELS = 3,

  FORCED_FACTOR = 8
};

struct budget
budget_start (const struct options *options)
{
  const int64_t most = INT64_MAX / 2 / FORCED_FACTOR / REUSE_FACTOR;
  int64_t size = options->max_unit_operations;
  size = (size < most ? size : most) * (options->force ? FORCED_FACTOR : 1);
  return (struct budget){ { size, size * REUSE_FACTOR },
                          { size, size * REUSE_FACTOR },
                          options->max_regions };
}

void
budget_earn (struct budget *budget, int64_t statements)
{
  for (int fund = 0; fund < FUNDS; fund++)
    budget->left[fund] += statements * ALLOWANCE_PER_STATEMENT;
}

/* Return what a region of RANK may spend.  */
static int64_t
available (const struct budget *budget, struct rank rank)
{
  int64_t initial = budget->initial[rank.fund],
          most = initial - initial / OPEN_PART,
          wanted = (int64_t)rank.betters * TYPICAL_COST;
  return budget->left[rank.fund] - (wanted < most ? wanted : most);
}

bool
budget_admit (const struct budget *budget, struct job *job, struct rank rank)
{
  int64_t left = available (budget, rank);
  job->has_unit_limit = left + OVERDRAFT < job->max_operations;
  if (job->has_unit_limit)
    job->max_operations = left + OVERDRAFT;
  return left > 0 || decline (job, REASON_UNIT_BUDGET, NO_ORIGIN);
}

bool
budget_is_ample (const struct budget *budget, struct rank rank)
{
  int64_t half = budget->initial[rank.fund] / 2;
  return (int64_t)(rank.peers - 1) * MAX_KERNELS * TYPICAL_COST < half
         && available (budget, rank) > half / 2;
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
  FOR_EACH (part, kernel->parts)
    size += kernel_size (part);
  return size;
}

bool
budget_fits (struct job *job, const struct kernel *kernel)
{
  return kernel_size (kernel) <= MAX_KERNEL_NODES
         || decline_over (job, NO_ORIGIN, MAX_KERNEL_NODES,
                          "nodes in its kernel");
}

void
budget_spend (struct budget *budget, enum fund fund, struct job *job,
              const struct kernel *kernel)
{
  int64_t operations = job_operations (job),
          size = kernel ? kernel_size (kernel) : 0;
  budget->left[fund]
      -= operations * (fund == FUND_REUSE && !kernel ? REUSE_FACTOR : 1)
         + size * COST_PER_NODE;
  if (job->dumps.stages)
    fprintf (job->dumps.stages,
             "\n;; cost: %" PRId64 " operations and %" PRId64
             " nodes, leaving %" PRId64 "\n",
             operations, size, budget->left[fund]);
}
