/* Distribution: the parts into which the dependences let a nest fall.  */

#ifndef POLYOPT_SCHEDULE_COMPONENTS_H
#define POLYOPT_SCHEDULE_COMPONENTS_H

#include "schedule/nest.h"

/* Sets of statements, in an order in which they may run.  */
struct components
{
  int n;
  statement_set members[MAX_STATEMENTS];
};

/* Return the strongly connected components of NEST, as near to the order of
   the text as may be.  If FORCED is not null, statement I stays together with
   those in FORCED[I].  */
struct components find_components (const struct nest *nest,
                                   const statement_set *forced);

/* Return the one of those components that has statement I.  */
const struct nest *component_of (const struct nest *nest, int i,
                                 const statement_set *forced);

/* Set FORCED to keep together the neighbours in one loop that pass a scalar,
   which would otherwise become an array.  */
void keep_neighbours_together (const struct nest *nest, statement_set *forced);

/* Return the members that share with those in SET a scalar of which they have
   a copy for each iteration of a loop that is still to be placed.  */
statement_set share_scalars (const struct nest *nest, statement_set set);

/* Whether some statement in SINKS depends on one in SOURCES.  */
bool depends_on (const struct nest *nest, statement_set sinks,
                 statement_set sources);

#endif
