/* What the user asks of a nest: tiles, fusion, unrolling or threads.

   A request that cannot be met leaves an objection in the job, and the nest is
   scheduled as if it had not been made.  */

#ifndef POLYOPT_SCHEDULE_REQUESTS_H
#define POLYOPT_SCHEDULE_REQUESTS_H

#include "schedule/tree.h"

/* Whether the user has said what shape the loops of NEST are to have, so that
   no strategy of ours may give them another.  */
bool follows_request (const struct nest *nest);

/* Return a plan that tiles the loops of NEST as requested, or null if none is
   left to tile.  If the request is illegal, withdraw it from NEST.  */
const struct plan *plan_requested_tiles (struct nest *nest);

/* Return how many copies of its body the innermost loop LOOP is to have, which
   has at most TRIPS, or 0 to leave that to the cost model.  */
int requested_unrolling (const struct nest *nest, const struct loop *loop,
                         int64_t trips);

/* Object that the members FIRST and SECOND of NEST cannot share LOOP.  */
void refuse_fusion (const struct nest *nest, const struct loop *loop,
                    statement_set first, statement_set second);

/* Object if threads were requested, and a dependence keeps the finished
   schedule of NEST from having any.  */
void check_requested_threads (const struct nest *nest);

/* Note that a request for NEST has been met, which is worth a kernel.  */
void grant_request (const struct nest *nest);

#endif
