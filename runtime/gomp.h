/* The part of libgomp's ABI that the library uses.  <omp.h> lacks the first
   two functions, and only GCC can parse it.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_GOMP_H
#define POLYOPT_GOMP_H

/* Have the other members of a new team call FN with DATA.  THREADS is 0 for
   the default size.  */
void GOMP_parallel_start (void (*fn) (void *), void *data, unsigned threads);
void GOMP_parallel_end (void);

enum omp_pause_resource_t
{
  omp_pause_soft = 1
};

int omp_get_level (void);
int omp_get_max_threads (void);
int omp_get_num_procs (void);
int omp_get_num_threads (void);
int omp_get_thread_limit (void);
int omp_get_thread_num (void);
int omp_pause_resource_all (enum omp_pause_resource_t kind);

#endif
