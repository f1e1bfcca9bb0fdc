/* A deliberate bug, for the tests of `verify'.  Linked into the plugin with
   --wrap, this hides every dependence from the scheduler and its check.  */

#include "model/scop.h"

bool
blind_analysis (struct scop *scop) __asm__("__wrap_scop_find_dependences");

bool
blind_analysis (struct scop *scop)
{
  int n = scop->statements.n;
  scop->dependences = NEW_ARRAY (scop->job->arena, isl_map *, n * n);
  return true;
}
