/* Lifting a span of GIMPLE into a region.  This changes nothing in GCC.  */

#ifndef POLYOPT_GCC_LIFT_H
#define POLYOPT_GCC_LIFT_H

#include "gcc/bindings.h"
#include "gcc/flow.h"

namespace polyopt
{

/* Return SPAN as a region, and put its bindings in RESULT.  Return null, with
   the reason in JOB, if it has something that regions cannot express.  */
region *lift_region (job *job, const flow &flow, const span &span,
                     bindings &result);

/* Whether USE, of an SSA name that SPAN defines, is reached through its exit
   block.  */
bool is_used_after (const span &span, use_operand_p use);

}

#endif
