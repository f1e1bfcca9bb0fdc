/* Keeping libgomp's exit handler from changing the program's status.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_GOMP_EXIT_H
#define POLYOPT_GOMP_EXIT_H

/* Have libgomp look for its devices, and return how many are NVIDIA's.  */
int polyopt_gomp_find_gpus (void);

/* Take note that the driver will refuse every further call.  */
void polyopt_gomp_note_lost_gpu (void);

#endif
