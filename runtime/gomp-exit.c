/* Keeping libgomp's exit handler from changing the program's status.

   That handler closes the GPU.  If the driver refuses, as it does in the child
   of a fork or after a kernel has failed, it complains and calls exit (1).
   glibc then goes on with the remaining handlers.  So two of ours stand around
   it, to drop the complaint and to put the status back.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "gomp-exit.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "gomp.h"

static pid_t owner;
static atomic_bool is_lost;

static bool is_hushed;
static int true_status, true_stderr;

static void
before_libgomp (int status, void *unused)
{
  (void)unused;
  is_hushed = owner != getpid () || atomic_load (&is_lost);
  if (!is_hushed)
    return;
  true_status = status;
  fflush (stderr);
  true_stderr = dup (STDERR_FILENO);
  int sink = true_stderr < 0 ? -1 : open ("/dev/null", O_WRONLY);
  dup2 (sink, STDERR_FILENO);
  close (sink);
}

static void
after_libgomp (int status, void *unused)
{
  (void)unused;
  if (!is_hushed)
    return;
  fflush (stderr);
  dup2 (true_stderr, STDERR_FILENO);
  close (true_stderr);
  if (status != true_status)
    exit (true_status);
}

/* libgomp registers its handler when it is first asked.  */
int
polyopt_gomp_find_gpus (void)
{
  owner = getpid ();
  on_exit (after_libgomp, NULL);
  int count = acc_get_num_devices (acc_device_nvidia);
  on_exit (before_libgomp, NULL);
  return count;
}

void
polyopt_gomp_note_lost_gpu (void)
{
  atomic_store (&is_lost, true);
}
