/* The driver for nvptx.

   libgomp loads and launches the functions.  Memory comes straight from
   NVIDIA's driver, so the program's own mappings never meet it.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <string.h>

#include "cuda.h"
#include "gomp.h"

enum
{
  /* Any function can have this many in a block, whatever its registers.  */
  MAX_THREADS_IN_BLOCK = 256,

  FRAME_WORDS = sizeof (struct polyopt_frame) / sizeof (int64_t)
};

static struct cuda cuda;
static bool has_started;
static failure start_failed;
static polyopt_offloaded *const *functions;

/* The context that the thread had before the session, or null.  */
static void *callers_context;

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
    start_failed = polyopt_cuda_start (&cuda);
  has_started = true;
  if (start_failed)
    return start_failed;
  if (cuda.cuCtxGetCurrent (&callers_context))
    callers_context = NULL;
  failure failed = polyopt_cuda_attach (&cuda);
  functions = program;
  for (int i = 0; !failed && functions[i]; i++)
    if (!acc_is_present ((void *)functions[i], 1))
      failed = "the program was linked without its PTX";
  return failed;
}

static void
close_program (void)
{
  if (callers_context)
    cuda.cuCtxSetCurrent (callers_context);
  callers_context = NULL;
}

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

/* A copy from pageable memory returns before the data reach the device.  Its
   failure must not be left for libgomp to find, which would end the program.
 */
static failure
write_memory (void *memory, size_t offset, size_t bytes, const void *from)
{
  return cuda.cuMemcpyHtoD_v2 ((char *)memory + offset, from, bytes)
                 || cuda.cuStreamSynchronize (NULL)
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
launch_function (const struct polyopt_launch *launch)
{
  unsigned blocks = fold (launch->groups, INT32_MAX),
           threads = fold (launch->items, MAX_THREADS_IN_BLOCK);
  if (!blocks || !threads)
    return "a kernel exceeds the device's limits";

  polyopt_offloaded *function = functions[launch->kernel];
  size_t n = FRAME_WORDS + launch->arguments, sizes[n];
  unsigned short kinds[n];
  int64_t words[n];
  struct polyopt_frame frame
      = { .groups = { launch->groups[0], launch->groups[1] },
          .function = (intptr_t)function };
  memcpy (words, &frame, sizeof frame);
  for (int64_t i = 0; i < launch->arguments; i++)
    {
      const struct polyopt_argument *a = launch_argument (launch, i);
      words[FRAME_WORDS + i]
          = a->bytes ? a->value : (intptr_t)polyopt_argument_memory (a);
    }
  for (size_t i = 0; i < n; i++)
    sizes[i] = 0, kinds[i] = GOMP_MAP_FIRSTPRIVATE_INT;
  GOACC_parallel_keyed (GOACC_DEFAULT_FLAGS, (void (*) (void *))function, n,
                        (void **)words, sizes, kinds, GOMP_LAUNCH_ALL_DIMS,
                        blocks, 1u, threads, 0u);
  return NULL;
}

/* libgomp has waited for each launch, and has ended the program if one failed.
 */
static failure
finish (void)
{
  return NULL;
}

EXPORT struct polyopt_session *
polyopt_nvptx_open (const struct polyopt_offload *offload,
                    polyopt_offloaded *const *functions, const char *where)
{
  static const struct driver driver = { .name = "nvptx",
                                        .launch_time = 40000,
                                        .is_ready = is_ready,
                                        .open = open_program,
                                        .allocate = allocate,
                                        .release = release,
                                        .write = write_memory,
                                        .read = read_memory,
                                        .launch = launch_function,
                                        .finish = finish,
                                        .close = close_program };
  return polyopt_session_open (&driver, offload, functions, where);
}
