/* The passes.  */

#ifndef POLYOPT_GCC_PASS_H
#define POLYOPT_GCC_PASS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Have GCC run the passes that OPTIONS call for, on behalf of PLUGIN.  */
void register_passes (const char *plugin, const options *options, dumps files);

}

#endif
