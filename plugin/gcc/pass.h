/* The pass.  */

#ifndef POLYOPT_GCC_PASS_H
#define POLYOPT_GCC_PASS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* The files of the arguments `dump' and `offload-dump', or null.  */
struct dumps
{
  FILE *stages, *offload;
};

/* Return the pass that makes kernels for DEVICE, or else for the host.  */
opt_pass *make_pass (const options *options, dumps files, device_kind device);

}

#endif
