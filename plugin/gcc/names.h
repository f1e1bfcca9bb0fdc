/* What the user calls things, and where they are in the user's source.  */

#ifndef POLYOPT_GCC_NAMES_H
#define POLYOPT_GCC_NAMES_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Return the variable or member that T is, holds or points into, as the source
   spells it.  Return nothing if only GCC or a library has a name for it.  */
std::string source_name (tree t);

/* Return the function or the data that STMT is most about, or nothing.  */
std::string subject_of (gimple *stmt);

/* Return LOCATION, or where the user calls the library code that it is in. */
location_t user_location (location_t location);

/* Return the statement that stands for LOOP in messages, or null.  */
gimple *loop_test (class loop *loop);
location_t loop_location (class loop *loop);

/* Return the functions that LOOP was written in and inlined into, innermost
   first.  */
std::vector<tree> functions_around (class loop *loop);

/* Return the name of the function DECL, or of what it is a clone of, with the
   namespaces and classes around it if IS_QUALIFIED.  */
std::string name_of_function (tree decl, bool is_qualified);

/* Whether the function DECL is the compiler's or the system's.  */
bool is_in_library (tree decl);

bool is_fortran ();

}

#endif
