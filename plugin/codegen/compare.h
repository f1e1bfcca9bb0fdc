/* Code for the argument `verify'.

   The kernel lists what the region may write, does its work, and has the
   library put that aside and undo it.  It then returns false, so the original
   loops run, and the caller has the library compare.  */

#ifndef POLYOPT_CODEGEN_COMPARE_H
#define POLYOPT_CODEGEN_COMPARE_H

#include "codegen/generator.h"

/* Give KERNEL a last input, which points to a word for the comparison, and
   then one for each output.  Emit what must precede its work, and return the
   comparison.  */
struct expr *start_comparison (struct generator *g, struct kernel *kernel);

/* Emit what must follow its work.  */
void finish_comparison (struct generator *g, struct kernel *kernel,
                        struct expr *comparison);

#endif
