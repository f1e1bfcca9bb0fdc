/* The budget of a translation unit.

   It counts isl's operations, and the code that is made and read as so many of
   those.  It never counts seconds, so that builds are reproducible.  */

#ifndef POLYOPT_BUDGET_H
#define POLYOPT_BUDGET_H

#include "ir/kernel.h"
#include "job.h"

/* Nests that use each datum many times gain the most.  They have a fund of
   their own, which no number of lesser ones can drain.  */
enum fund
{
  FUND_ORDINARY,
  FUND_REUSE,
  FUNDS
};

struct budget
{
  int64_t initial[FUNDS], left[FUNDS];
  long regions; /* How many more may be transformed.  */
};

/* How a region compares with the others that draw on its FUND.  */
struct rank
{
  enum fund fund;
  int betters; /* Those still to come that have much more work.  */
  int peers;   /* Those in the whole unit that have about as much, or more.  */
};

struct budget budget_start (const struct options *options);

/* Add the allowance for a function with so many STATEMENTS.  */
void budget_earn (struct budget *budget, int64_t statements);

/* Limit JOB to what is left for a region of RANK.  If nothing is, decline it
   and return false.  */
bool budget_admit (const struct budget *budget, struct job *job,
                   struct rank rank);

/* Whether a region of RANK, and so its peers, may have further kernels that
   are merely nice to have.  */
bool budget_is_ample (const struct budget *budget, struct rank rank);

/* Return whether GCC can compile KERNEL in good time.  If not, decline.  */
bool budget_fits (struct job *job, const struct kernel *kernel);

/* Take from FUND what JOB has used, and what KERNEL, which may be null, will
   cost GCC.  */
void budget_spend (struct budget *budget, enum fund fund, struct job *job,
                   const struct kernel *kernel);

#endif
