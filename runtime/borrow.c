/* The life of libgomp's threads.

   libgomp keeps a pool for each thread that has started a team, and leaves
   three hazards to its users.  It exits if it cannot create a thread.  Its
   threads take signals that a serial program means for itself.  And after a
   fork, it waits for ever for the threads that the child does not have.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "borrow.h"

#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#define NO_OTHER_THREADS __libc_single_threaded
#else
#define NO_OTHER_THREADS false
#endif

#include "caller.h"
#include "gomp.h"

/* What is known of this thread's pool.  The program's own parallel regions use
   it too, unseen.  */
static _Thread_local struct
{
  int64_t size;    /* The last team that we asked it for, or 0.  */
  int64_t refused; /* A size for which threads were lacking, or 0.  */
  bool empty_at_fork;
  bool orphaned; /* Its threads may have been left behind in a parent.  */
} pool;

/* Whether the handlers below are in place.  */
static bool watching_forks;

/* Dissolve a pool that we have used, so that parent and child can each start a
   new one.  Leave any other alone: its threads may hold threadprivate data. */
static void
before_fork (void)
{
  if (pool.size > 0 && omp_pause_resource_all (omp_pause_soft) == 0)
    {
      pool.size = 0;
      pool.empty_at_fork = true;
    }
  else
    pool.empty_at_fork = NO_OTHER_THREADS;
}

static void
in_child (void)
{
  if (!pool.empty_at_fork)
    {
      pool.orphaned = true;
      pool.size = 0;
    }
}

/* The program may use OpenMP and fork before it runs its first kernel.  */
__attribute__ ((constructor)) static void
prepare (void)
{
  watching_forks = pthread_atfork (before_fork, NULL, in_child) == 0;
}

/* Return ADDRESS if it is in the object of INFO, and otherwise null.  */
static const void *
within (const struct dl_phdr_info *info, uintptr_t address)
{
  for (int k = 0; k < info->dlpi_phnum; k++)
    if (info->dlpi_phdr[k].p_type == PT_LOAD
        && address - info->dlpi_addr - info->dlpi_phdr[k].p_vaddr
               < info->dlpi_phdr[k].p_memsz)
      return (const void *)address;
  return NULL;
}

/* Whether the object of INFO names a function that starts a parallel region,
   and is not libgomp.  This library uses an older one.  */
static int
has_regions (struct dl_phdr_info *info, size_t size, void *data)
{
  static const char plain[] = "GOMP_parallel", loop[] = "GOMP_parallel_loop";
  (void)size, (void)data;
  uintptr_t names = 0, bytes = 0;
  for (int k = 0; k < info->dlpi_phnum; k++)
    if (info->dlpi_phdr[k].p_type == PT_DYNAMIC)
      for (const ElfW (Dyn) *entry
           = (const void *)(info->dlpi_addr + info->dlpi_phdr[k].p_vaddr);
           entry->d_tag != DT_NULL; entry++)
        {
          names = entry->d_tag == DT_STRTAB ? entry->d_un.d_ptr : names;
          bytes = entry->d_tag == DT_STRSZ ? entry->d_un.d_val : bytes;
        }
  if (!names || strstr (info->dlpi_name, "libgomp"))
    return false;

  /* The loader relocates the entry only where it is writable.  */
  const void *table = within (info, names);
  table = table ? table : within (info, names + info->dlpi_addr);
  return table
         && (memmem (table, bytes, plain, sizeof plain)
             || memmem (table, bytes, loop, sizeof loop - 1));
}

bool
polyopt_should_borrow (void)
{
  /* Once is enough, and in a forked child the loader may be locked.  */
  static _Atomic bool has_openmp;
  if (!watching_forks || pool.orphaned)
    return false;
  if (!has_openmp && dl_iterate_phdr (has_regions, NULL))
    has_openmp = true;
  return has_openmp;
}

static void *
pass_gate (void *gate)
{
  pthread_mutex_lock (gate);
  pthread_mutex_unlock (gate);
  return NULL;
}

/* Whether COUNT more threads can exist at once, found by trying.  */
static bool
can_create (int64_t count)
{
  pthread_t *threads = calloc (count, sizeof *threads);
  if (!threads)
    return false;

  pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock (&gate);
  int64_t created = 0;
  while (created < count
         && pthread_create (&threads[created], NULL, pass_gate, &gate) == 0)
    created++;
  pthread_mutex_unlock (&gate);

  for (int64_t k = 0; k < created; k++)
    pthread_join (threads[k], NULL);
  pthread_mutex_destroy (&gate);
  free (threads);
  return created == count;
}

/* Start a team of SIZE, for which libgomp may have to create threads.  They
   inherit the signal mask.  Return whether it started.  */
static bool
start_larger (void (*serve) (void *), void *data, int64_t size)
{
  sigset_t mask;
  polyopt_block_outside_signals (&mask);
  bool possible = can_create (size - greatest (pool.size, 1));
  if (possible)
    {
      pool.size = size;
      GOMP_parallel_start (serve, data, 0);
    }
  else
    pool.refused = size;
  pthread_sigmask (SIG_SETMASK, &mask, NULL);
  return possible;
}

/* A team smaller than the default would make libgomp end the spare threads,
   with their threadprivate data, and create them anew for the next.  */
int64_t
polyopt_borrow (void (*serve) (void *), void *data)
{
  int64_t size = least (omp_get_max_threads (), omp_get_thread_limit ());
  if (pool.refused && size >= pool.refused)
    return 0;
  if (size <= pool.size)
    {
      pool.size = size;
      GOMP_parallel_start (serve, data, 0);
    }
  else if (!start_larger (serve, data, size))
    return 0;
  return omp_get_num_threads ();
}
