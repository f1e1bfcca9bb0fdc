/* Borrowing libgomp's threads, in a program that has OpenMP of its own.  Those
   spin for some milliseconds after each region, so any others would have to
   fight them for the cores.  All of this may change errno.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_BORROW_H
#define POLYOPT_BORROW_H

#include "common.h"

/* Whether the program is of that kind, and the caller's pool is sound.  */
bool polyopt_should_borrow (void);

/* Start a team of libgomp's default size, whose other members call SERVE with
   DATA.  Return its size, or 0 if none started.  Otherwise the caller must end
   it with GOMP_parallel_end.  */
int64_t polyopt_borrow (void (*serve) (void *), void *data);

#endif
