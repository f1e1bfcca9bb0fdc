/* Lowering what only vectors have.  */

#ifndef POLYOPT_GCC_LOWER_VECTOR_H
#define POLYOPT_GCC_LOWER_VECTOR_H

#include "gcc/lower.h"

namespace polyopt
{

/* Return what the current function's target makes of WHAT on vectors.  */
vector_form vector_form_of (const foreign &what);

/* Whether it does WHAT on scalars without a call.  */
bool is_instruction (const foreign &what);

/* Return OP_MIN if WHAT is fmin, OP_MAX if it is fmax, and else OP_CONST.  */
enum op extremum_of (const foreign &what);

/* Return E, a call of WHAT, which has a vector form, on the vectors ARGS.  */
tree lower_vector_call (const expr *e, const tree *args, const foreign &what);

/* Return the vector T, converted lane by lane to the type TO.  */
tree lower_vector_conversion (tree to, tree t);

/* Return the magnitudes of the signed integers T.  The least stays itself.  */
tree lower_vector_abs (tree t);

/* Return the vector of TYPE that has the lanes of PARTS.  */
tree lower_join (tree type, const std::vector<tree> &parts);

/* Return E, an EXTRACT, a SHUFFLE, an ANY, a MASKED load or the conversion of
   a mask, of ARGS.  */
tree lower_vector_operation (const expr *e, const tree *args);

tree lower_masked_store (tree address, tree mask, tree value);

}

#endif
