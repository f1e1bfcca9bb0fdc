/* The part of libgomp's ABI that the library uses.  Its headers lack some of
   this, and only GCC can parse them.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_GOMP_H
#define POLYOPT_GOMP_H

#include <stddef.h>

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

enum acc_device_t
{
  acc_device_nvidia = 5
};

int acc_get_num_devices (enum acc_device_t type);
enum acc_device_t acc_get_device_type (void);
void acc_set_device_type (enum acc_device_t type);
int acc_get_device_num (enum acc_device_t type);
void *acc_get_current_cuda_context (void);
int acc_is_present (void *host, size_t bytes);

enum
{
  /* The flags for the current device, and the kind of a word that is passed as
     it is.  */
  GOACC_DEFAULT_FLAGS = -1,
  GOMP_MAP_FIRSTPRIVATE_INT = 13,

  /* Announces the gangs, the workers and the length of the vectors.  */
  GOMP_LAUNCH_ALL_DIMS = 1 << 28 | 7
};

/* Run FN on the device, with a pointer to the N WORDS, and wait for it.  What
   follows KINDS is a list of announcements that ends with 0.  */
void GOACC_parallel_keyed (int flags, void (*fn) (void *), size_t n,
                           void **words, size_t *sizes, unsigned short *kinds,
                           ...);

#endif
