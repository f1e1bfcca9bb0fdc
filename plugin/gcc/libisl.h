/* Making sure of the isl that the plugin calls.  */

#ifndef POLYOPT_GCC_LIBISL_H
#define POLYOPT_GCC_LIBISL_H

namespace polyopt
{

/* Return whether the loader has bound the plugin to an isl that it can use.
   If not, report an error.  */
bool check_isl ();

}

#endif
