/* The pass.  */

#ifndef POLYOPT_GCC_PASS_H
#define POLYOPT_GCC_PASS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Return the pass, which follows OPTIONS and writes to DUMP if not null.  */
opt_pass *make_pass (const options *options, FILE *dump);

}

#endif
