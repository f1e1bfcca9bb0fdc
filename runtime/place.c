/* Linux often starts or wakes a thread on the core of the one that asks for
   it, above all in a virtual machine, and takes some milliseconds to part
   them.  So a worker is barred from that core until it runs.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "place.h"

#include <sys/prctl.h>

#include "gomp.h"

/* Return the place of OpenMP's for thread NUMBER in a team of SIZE, or -1.  */
static int
place_of (int64_t number, int64_t size)
{
  int64_t places = omp_get_num_places ();
  enum omp_proc_bind_t policy = omp_get_proc_bind ();
  if (places == 0 || policy == omp_proc_bind_false)
    return -1;
  int64_t distance = policy == omp_proc_bind_master ? 0
                     : policy == omp_proc_bind_spread || size > places
                         ? number * places / size
                         : number;
  return (int)((greatest (omp_get_place_num (), 0) + distance) % places);
}

/* Make ATTRIBUTES bind a thread to PLACE.  Otherwise it would inherit the
   place to which libgomp has bound the caller.  */
static void
bind_to (pthread_attr_t *attributes, int place)
{
  int count = omp_get_place_num_procs (place), cores[CPU_SETSIZE];
  if (count > CPU_SETSIZE)
    return;
  omp_get_place_proc_ids (place, cores);
  cpu_set_t set;
  CPU_ZERO (&set);
  for (int k = 0; k < count; k++)
    CPU_SET (cores[k], &set);
  pthread_attr_setaffinity_np (attributes, sizeof set, &set);
}

/* Fill in the cores of DETOUR, and return whether it can be taken.  A filter
   of system calls might kill the process for that.  */
static bool
plan_detour (struct detour *detour, int core)
{
  if (core < 0 || prctl (PR_GET_SECCOMP) != 0
      || sched_getaffinity (0, sizeof detour->usual, &detour->usual) != 0
      || !CPU_ISSET (core, &detour->usual))
    return false;
  detour->narrowed = detour->usual;
  CPU_CLR (core, &detour->narrowed);
  return CPU_COUNT (&detour->narrowed) > 0;
}

void
polyopt_place (pthread_attr_t *attributes, int64_t number, int64_t size,
               struct detour *detour)
{
  int place = place_of (number, size);
  if (place >= 0)
    bind_to (attributes, place);
  detour->is_taken = place < 0 && plan_detour (detour, sched_getcpu ())
                     && !pthread_attr_setaffinity_np (
                         attributes, sizeof (cpu_set_t), &detour->narrowed);
}

void
polyopt_start_detour (struct detour *detour, int core)
{
  detour->is_taken
      = plan_detour (detour, core)
        && !sched_setaffinity (0, sizeof (cpu_set_t), &detour->narrowed);
}

void
polyopt_end_detour (const struct detour *detour)
{
  cpu_set_t now;
  if (detour->is_taken && sched_getaffinity (0, sizeof now, &now) == 0
      && CPU_EQUAL (&now, &detour->narrowed))
    sched_setaffinity (0, sizeof detour->usual, &detour->usual);
}
