/* Functions for GCC's offload compiler to turn into PTX.  */

#ifndef POLYOPT_GCC_NVPTX_H
#define POLYOPT_GCC_NVPTX_H

#include "gcc/bindings.h"

namespace polyopt
{

/* Report what keeps this compilation from offloading.  Return whether nothing
   does.  */
bool check_offloading ();

/* Call these before the first function is parsed, and after the last has been
   handed over.  */
void start_offloading ();
void finish_offloading ();

/* Return a name for a function that the current one is to launch.  */
tree offloaded_name ();

/* Make DECL an offloaded function, and return its body, which is FUNCTION. Its
   products may be fused with sums if MAY_CONTRACT.  */
tree build_offloaded (const kernel *function, const bindings &bindings,
                      tree decl, bool may_contract);

/* Whether DECL came from build_offloaded.  */
bool is_offloaded_kernel (tree decl);

/* Return the regular IPA pass of offload-flags.cc.  */
opt_pass *make_pass_offload_flags ();

/* Call this on each new function once the early passes have run on it.  */
void finish_if_offloaded (tree decl);

}

#endif
