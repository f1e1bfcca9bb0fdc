/* Kernels for wider vectors than the function's own target has.  */

#ifndef POLYOPT_GCC_DISPATCH_H
#define POLYOPT_GCC_DISPATCH_H

#include "gcc/gcc.h"

namespace polyopt
{

/* What a kernel is built for.  A processor that has one level has those before
   it.  */
enum isa_level
{
  ISA_OWN,
  ISA_AVX2,
  ISA_AVX512,
  ISA_LEVELS
};

/* Whether kernels of the current function, which is for TARGET, may be built
   for the other levels and chosen at run time.  */
bool may_dispatch (const struct target &target);

/* Return TARGET, the current function's, as it is at LEVEL.  */
struct target target_at (struct target target, isa_level level);

/* Have the new function DECL compiled for LEVEL.  */
void compile_for_level (tree decl, isa_level level);

/* Return a test of whether the processor has LEVEL, which is not ISA_OWN.  */
tree build_processor_test (isa_level level);

/* Return the bytes of any vectors that the function's own target has, and that
   GCC's tuning would leave unused; or 0.  */
int unused_vector_bytes ();

/* Return the size of the widest vectors that have a DOT of 16-bit integers, or
   0.  */
int dot_vector_bytes ();

}

#endif
