/* The part of libgomp's ABI that the library uses.  Its headers lack some of
   this, and only GCC can parse them.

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

enum omp_proc_bind_t
{
  omp_proc_bind_false = 0,
  omp_proc_bind_master = 2,
  omp_proc_bind_spread = 4
};

int omp_get_level (void);
int omp_get_max_active_levels (void);
int omp_get_max_threads (void);
int omp_get_num_procs (void);
int omp_get_num_threads (void);
int omp_get_thread_limit (void);
int omp_get_thread_num (void);
int omp_pause_resource_all (enum omp_pause_resource_t kind);

enum omp_proc_bind_t omp_get_proc_bind (void);
int omp_get_num_places (void);
int omp_get_place_num (void);
int omp_get_place_num_procs (int place);
void omp_get_place_proc_ids (int place, int *ids);

enum acc_device_t
{
  acc_device_nvidia = 5
};

int acc_get_num_devices (enum acc_device_t type);
enum acc_device_t acc_get_device_type (void);
void acc_set_device_type (enum acc_device_t type);
int acc_get_device_num (enum acc_device_t type);
void *acc_get_current_cuda_context (void);

/* For an offloaded function, return libgomp's record of it, which starts with
   the driver's handle.  Return null if it has not been loaded.  */
void *acc_deviceptr (void *host);

#endif
