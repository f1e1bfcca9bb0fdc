/* The budget of a translation unit.

   It counts isl's operations, and the code that is made and read as so many of
   those.  It never counts seconds, so that builds are reproducible.  */

#ifndef POLYOPT_BUDGET_H
#define POLYOPT_BUDGET_H

#include "ir/kernel.h"
#include "job.h"

struct budget
{
  int64_t initial, left;
  long regions; /* How many more may be transformed.  */
};

struct budget budget_start (const struct options *options);

/* Add the allowance for a function with so many STATEMENTS.  */
void budget_earn (struct budget *budget, int64_t statements);

/* Limit JOB to what is left.  If nothing is, decline it and return false.  */
bool budget_admit (const struct budget *budget, struct job *job);

/* Whether there is enough left for work that is merely nice to have.  */
static inline bool
budget_is_ample (const struct budget *budget)
{
  return budget->left > budget->initial / 2;
}

/* Take what JOB has used, and what KERNEL, which may be null, will cost
   GCC.  */
void budget_spend (struct budget *budget, struct job *job,
                   const struct kernel *kernel);

#endif
