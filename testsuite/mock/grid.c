/* Running the host's twin of a function for nvptx, as a GPU would.

   The blocks run last first.  If there are barriers, each thread of a block is
   a real one.  Otherwise they take turns, also last first.  */

#include "grid.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static const struct grid *grid;
static char *shared;
static pthread_barrier_t barrier;

static void
synchronise (void)
{
  if (!grid->has_barriers)
    abort ();
  pthread_barrier_wait (&barrier);
}

static void
run_one (unsigned block, unsigned thread)
{
  int64_t words[grid->frame_bytes / sizeof (int64_t)];
  struct polyopt_frame *frame = memcpy (words, grid->frame, sizeof words);
  frame->barrier = (intptr_t)synchronise;
  frame->block = block;
  frame->thread = thread;
  frame->shared = (intptr_t)shared;
  ((polyopt_offloaded *)(intptr_t)frame->function) (frame);
}

/* A block finds nothing of use in its shared memory.  */
static void *
run_thread (void *number)
{
  for (unsigned block = grid->blocks; block-- > 0;)
    {
      if (!number)
        memset (shared, -1, grid->shared_bytes);
      synchronise ();
      run_one (block, (uintptr_t)number);
      synchronise ();
    }
  return NULL;
}

static void
run_in_threads (void)
{
  pthread_t threads[grid->threads];
  pthread_barrier_init (&barrier, NULL, grid->threads);
  for (uintptr_t i = 0; i < grid->threads; i++)
    if (pthread_create (&threads[i], NULL, run_thread, (void *)i))
      abort ();
  for (unsigned i = 0; i < grid->threads; i++)
    pthread_join (threads[i], NULL);
  pthread_barrier_destroy (&barrier);
}

void
run_grid (const struct grid *launched)
{
  grid = launched;
  shared = malloc (grid->shared_bytes + 1);
  if (grid->has_barriers)
    run_in_threads ();
  else
    for (unsigned block = grid->blocks; block-- > 0;)
      for (unsigned thread = grid->threads; thread-- > 0;)
        run_one (block, thread);
  free (shared);
}
