/* What the current function's flags say of the machine, and forbid.  */

#ifndef POLYOPT_GCC_MACHINE_H
#define POLYOPT_GCC_MACHINE_H

#include "gcc/gcc.h"

namespace polyopt
{

struct target describe_target ();

/* Whether DECL, which may be null, is a function of libm that the vectoriser
   would replace by one that rounds differently.  gfortran declares such.  */
bool has_inexact_vector_form (tree decl);

/* Whether the source or a measured profile says that NEST hardly runs.  GCC's
   guesses are not to be trusted with that.  */
bool is_known_cold (class loop *nest);

/* Whether reals may be wider than their types.  A call then rounds its result,
   so inlining would change the bits.  */
bool has_excess_precision ();

/* Return why no loop of the current function may be touched, or
   REASON_NONE.  */
reason function_refusal (bool is_forced);

}

#endif
