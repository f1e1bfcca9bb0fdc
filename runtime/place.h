/* The cores on which workers run.  All of this may change errno.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_PLACE_H
#define POLYOPT_PLACE_H

#include <pthread.h>
#include <sched.h>

#include "common.h"

/* A thread that is kept off one core for a while, if IS_TAKEN.  */
struct detour
{
  bool is_taken;
  cpu_set_t usual, narrowed;
};

/* Make ATTRIBUTES suit thread NUMBER in a team of SIZE.  They bind it if
   OpenMP's settings say so, and otherwise start it on DETOUR, away from the
   caller.  */
void polyopt_place (pthread_attr_t *attributes, int64_t number, int64_t size,
                    struct detour *detour);

/* Keep the calling thread off CORE, if it has another.  */
void polyopt_start_detour (struct detour *detour, int core);

/* Give it back its cores, unless somebody else has changed them.  */
void polyopt_end_detour (const struct detour *detour);

#endif
