/* The driver for nvptx.

   libgomp loads the functions.  Memory and launches come straight from
   NVIDIA's driver, so the program's own mappings never meet them, and a
   failure does not end the program.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <string.h>

#include "cuda.h"
#include "gomp-exit.h"
#include "gomp.h"
#include "stock.h"

enum
{
  /* Any function can have this many in a block, whatever its registers.  */
  MAX_THREADS_IN_BLOCK = 256,

  /* Along the second and the third dimension of a grid.  */
  MAX_BLOCKS = 65535,

  /* No two allocations of a process have the same.  */
  ATTRIBUTE_BUFFER_ID = 7,

  FRAME_WORDS = sizeof (struct polyopt_frame) / sizeof (int64_t)
};

/* What a session is opened for.  */
struct program
{
  polyopt_offloaded *const *functions;
  bool take_frames; /* As in ABI 1.1.  */
};

static const struct driver driver;
static struct cuda cuda;
static struct stock stock;
static bool has_started;
static failure unusable;
static struct program current;

/* The context that the thread had before the session, or null.  */
static void *callers_context;

/* Memory for the frame of a launch.  The stream orders the copy of each after
   the launch before it.  */
static void *frame_memory;
static size_t frame_room;

/* An allocation that lives as long as the CONTEXT of the stock.  */
static struct witness
{
  void *context, *memory;
  uint64_t id;
} witness;

static failure
allocate (void **memory, size_t bytes)
{
  void *address;
  if (cuda.cuMemAlloc_v2 (&address, bytes))
    return "an allocation failed";
  *memory = address;
  return NULL;
}

static void
release (void *memory)
{
  cuda.cuMemFree_v2 (memory);
}

static bool
pin (struct block *block)
{
  if (cuda.cuMemAllocHost_v2 (&block->memory, block->bytes))
    return false;
  block->host = block->memory;
  return true;
}

static void
unpin (const struct block *block)
{
  cuda.cuMemFreeHost (block->memory);
}

/* Return the number of the allocation at MEMORY, plus one, or 0 for none.  */
static uint64_t
identify (void *memory)
{
  uint64_t id;
  return cuda.cuPointerGetAttribute (&id, ATTRIBUTE_BUFFER_ID, memory)
             ? 0
             : id + 1;
}

/* Drop the stock unless it is of the current context.  The program may have
   chosen another GPU, or shut this one down, which frees all its memory.  */
static failure
check_stock (void)
{
  void *context = acc_get_current_cuda_context ();
  if (witness.id && identify (witness.memory) == witness.id)
    {
      if (witness.context == context)
        return NULL;
      polyopt_stock_clear (&driver);
      release (witness.memory);
    }
  stock = (struct stock){ 0 };
  witness = (struct witness){ .context = context };
  failure failed = allocate (&witness.memory, 1);
  if (failed || (witness.id = identify (witness.memory)))
    return failed;
  release (witness.memory);
  return "an allocation failed";
}

static bool
is_ready (const void *program)
{
  (void)program;
  return has_started;
}

static failure
open_program (const void *program, int64_t needs, bool is_traced)
{
  (void)needs, (void)is_traced;
  if (!has_started)
    unusable = polyopt_cuda_start (&cuda);
  has_started = true;
  if (unusable)
    return unusable;
  if (cuda.cuCtxGetCurrent (&callers_context))
    callers_context = NULL;
  failure failed = polyopt_cuda_attach (&cuda);
  current = *(const struct program *)program;
  for (int i = 0; !failed && current.functions[i]; i++)
    if (!acc_deviceptr ((void *)current.functions[i]))
      failed = "the program was linked without its PTX";
  return failed ? failed : check_stock ();
}

static void
close_program (void)
{
  if (frame_memory)
    cuda.cuMemFree_v2 (frame_memory);
  frame_memory = NULL;
  frame_room = 0;
  if (callers_context)
    cuda.cuCtxSetCurrent (callers_context);
  callers_context = NULL;
}

/* Wait for all commands, and return whether they succeeded.  After one that
   did not, the driver refuses every call.  */
static bool
synchronise (void)
{
  if (cuda.cuStreamSynchronize (NULL) == 0)
    return true;
  unusable = "the device failed earlier";
  polyopt_gomp_note_lost_gpu ();
  return false;
}

/* A copy from pageable memory returns before the data reach the device.  */
static failure
write_memory (void *memory, size_t offset, size_t bytes, const void *from)
{
  return cuda.cuMemcpyHtoD_v2 ((char *)memory + offset, from, bytes)
                 || !synchronise ()
             ? "a copy failed"
             : NULL;
}

static failure
read_memory (void *memory, size_t offset, size_t bytes, void *to)
{
  return cuda.cuMemcpyDtoH_v2 (to, (char *)memory + offset, bytes)
             ? "a copy failed"
             : NULL;
}

/* Return the product of SIZES, one for each dimension, or 0 above LIMIT.  */
static unsigned
fold (const int64_t *sizes, int64_t limit)
{
  int64_t product = 1;
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    product
        = product && sizes[dim] <= limit / product ? product * sizes[dim] : 0;
  return product;
}

static failure
make_room_for_frame (size_t bytes)
{
  if (bytes <= frame_room)
    return NULL;
  if (frame_memory && !synchronise ())
    return "a launch failed";
  if (frame_memory)
    release (frame_memory);
  frame_memory = NULL;
  frame_room = 2 * bytes;
  return allocate (&frame_memory, frame_room);
}

static const char too_large[] = "a kernel exceeds the device's limits";

/* Run FUNCTION on the WORDS of a frame, with the grid of LAUNCH in one row. */
static failure
launch_on_frame (void *function, const struct polyopt_launch *launch,
                 int64_t *words)
{
  unsigned blocks = fold (launch->groups, INT32_MAX),
           threads = fold (launch->items, MAX_THREADS_IN_BLOCK);
  size_t bytes = (FRAME_WORDS + launch->arguments) * sizeof *words;
  failure failed = blocks ? make_room_for_frame (bytes) : too_large;
  if (failed)
    return failed;
  struct polyopt_frame frame
      = { .groups = { launch->groups[0], launch->groups[1] } };
  memcpy (words, &frame, sizeof frame);
  return cuda.cuMemcpyHtoDAsync_v2 (frame_memory, words, bytes, NULL)
                 || cuda.cuLaunchKernel (function, blocks, 1, 1, threads, 1, 1,
                                         0, NULL, (void *[]){ &frame_memory },
                                         NULL)
             ? "a launch failed"
             : NULL;
}

/* Run FUNCTION on ARGUMENTS, with the grid of LAUNCH in as few parts as the
   hardware allows.  */
static failure
launch_in_parts (void *function, const struct polyopt_launch *launch,
                 int64_t *arguments)
{
  const int64_t *groups = launch->groups, *items = launch->items;
  if (greatest (groups[0], greatest (groups[1], groups[2])) > INT32_MAX)
    return too_large;
  int64_t y, z;
  void *parameters[2 + launch->arguments];
  parameters[0] = &y;
  parameters[1] = &z;
  for (int64_t i = 0; i < launch->arguments; i++)
    parameters[2 + i] = &arguments[i];
  for (z = 0; z < groups[2]; z += MAX_BLOCKS)
    for (y = 0; y < groups[1]; y += MAX_BLOCKS)
      if (cuda.cuLaunchKernel (function, groups[0],
                               least (groups[1] - y, MAX_BLOCKS),
                               least (groups[2] - z, MAX_BLOCKS), items[0],
                               items[1], items[2], 0, NULL, parameters, NULL))
        return "a launch failed";
  return NULL;
}

static failure
launch_function (const struct polyopt_launch *launch)
{
  if (!fold (launch->items, MAX_THREADS_IN_BLOCK))
    return too_large;
  int64_t words[FRAME_WORDS + launch->arguments];
  for (int64_t i = 0; i < launch->arguments; i++)
    {
      const struct polyopt_argument *a = launch_argument (launch, i);
      words[FRAME_WORDS + i]
          = a->bytes ? a->value : (intptr_t)polyopt_argument_memory (a);
    }
  void **handle = acc_deviceptr ((void *)current.functions[launch->kernel]);
  return current.take_frames
             ? launch_on_frame (*handle, launch, words)
             : launch_in_parts (*handle, launch, words + FRAME_WORDS);
}

static failure
finish (void)
{
  return synchronise () ? NULL : "a launch failed";
}

static const struct driver driver = { .name = "nvptx",
                                      .launch_time = 15000,
                                      .stock = &stock,
                                      .is_ready = is_ready,
                                      .open = open_program,
                                      .allocate = allocate,
                                      .release = release,
                                      .pin = pin,
                                      .unpin = unpin,
                                      .write = write_memory,
                                      .read = read_memory,
                                      .launch = launch_function,
                                      .finish = finish,
                                      .close = close_program };

EXPORT struct polyopt_session *
polyopt_nvptx_open (const struct polyopt_offload *offload,
                    polyopt_offloaded *const *functions, const char *where)
{
  return polyopt_session_open (&driver, offload,
                               &(struct program){ functions, true }, where);
}

EXPORT struct polyopt_session *
polyopt_ptx_open (const struct polyopt_offload *offload,
                  polyopt_offloaded *const *functions, const char *where)
{
  return polyopt_session_open (&driver, offload,
                               &(struct program){ functions, false }, where);
}
