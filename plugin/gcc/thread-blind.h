/* The functions of the unit that do the same on any thread.  */

#ifndef POLYOPT_GCC_THREAD_BLIND_H
#define POLYOPT_GCC_THREAD_BLIND_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Find them, unless that is done.  GCC must not have compiled any yet.  */
void find_thread_blind_functions ();

/* Whether DECL is a built-in that only computes a number from others.  */
bool is_mathematics (tree decl);

/* Whether DECL is one of them, or is mathematics.  Any other function may read
   thread-local data or the locale.  */
bool is_thread_blind (tree decl);

}

#endif
