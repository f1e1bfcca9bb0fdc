/* Which values differ between the iterations of a loop that run at once.  */

#ifndef POLYOPT_PASSES_VARIATION_H
#define POLYOPT_PASSES_VARIATION_H

#include "ir/kernel.h"

struct variation
{
  int n_vars;
  bool *varies;     /* By variable.  */
  int *assignments; /* By variable: how many the loop has.  */
};

/* Analyse LOOP, whose iterations are independent.  Its shared variables do not
   count as varying.  */
struct variation find_variation (const struct stmt *loop);

/* Whether E may differ from one iteration to another.  If not it is
   uniform.  */
bool is_varying (const struct variation *v, const struct expr *e);

/* Return how many statements of the loop assign VAR.  */
int count_assignments (const struct variation *v, const struct expr *var);

#endif
