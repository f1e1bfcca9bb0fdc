/* The driver for OpenCL: programs, memory and launches.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "opencl.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stock.h"

enum
{
  /* A queue takes memory for each launch, so a long one is drained.  */
  MAX_PENDING_LAUNCHES = 1024,

  MAX_LOG_BYTES = 64 * 1024
};

struct kernel
{
  cl_kernel handle;
  size_t items; /* The most that it can have in a group.  */
};

/* A program is known by its text, as a library may be unloaded and another
   loaded in its place.  One that FAILED is not tried again.  */
struct program
{
  struct program *next;
  failure failed;
  cl_program handle;
  struct kernel *kernels;
  int64_t n_kernels;
  char source[];
};

static struct opencl cl;
static struct stock stock;
static bool has_started;
static failure unusable; /* Why the device is of no use, for good.  */
static struct program *programs, *current;
static cl_event pending[MAX_PENDING_LAUNCHES];
static int n_pending;

static struct program *
find_program (const char *source)
{
  struct program *program = programs;
  while (program && strcmp (program->source, source) != 0)
    program = program->next;
  return program;
}

static bool
is_ready (const void *source)
{
  return unusable || find_program (source);
}

static failure
check_arithmetic (int64_t needs)
{
  const cl_device_fp_config ieee
      = CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST;
  if ((needs & POLYOPT_DOUBLES) && !cl.doubles)
    return "the device has no double precision";
  if (needs & POLYOPT_MAY_APPROXIMATE)
    return NULL;
  if (((needs & POLYOPT_FLOATS) && (cl.floats & ieee) != ieee)
      || ((needs & POLYOPT_FLOAT_DIVISION)
          && !(cl.floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)))
    return "the device's single precision is not exact";
  return NULL;
}

static void
print_log (const struct program *program)
{
  char *log = malloc (MAX_LOG_BYTES);
  if (log
      && cl.clGetProgramBuildInfo (program->handle, cl.device,
                                   CL_PROGRAM_BUILD_LOG, MAX_LOG_BYTES, log,
                                   NULL)
             == CL_SUCCESS)
    fputs (log, stderr);
  free (log);
}

static failure
build (struct program *program, int64_t needs, bool is_traced)
{
  const char *source = program->source;
  bool divides_exactly
      = (needs & POLYOPT_FLOAT_DIVISION) && !(needs & POLYOPT_MAY_APPROXIMATE);
  program->handle
      = cl.clCreateProgramWithSource (cl.context, 1, &source, NULL, NULL);
  if (program->handle
      && cl.clBuildProgram (
             program->handle, 1, &cl.device,
             divides_exactly
                 ? "-cl-std=CL1.2 -w -cl-fp32-correctly-rounded-divide-sqrt"
                 : "-cl-std=CL1.2 -w",
             NULL, NULL)
             == CL_SUCCESS)
    return NULL;
  if (program->handle && is_traced)
    print_log (program);
  return "the build failed";
}

/* PoCL runs a linker at a kernel's first launch, and aborts if it cannot wait
   for it.  */
static bool
can_wait_for_child (void)
{
  struct sigaction action;
  return sigaction (SIGCHLD, NULL, &action) == 0
         && action.sa_handler == SIG_DFL && !(action.sa_flags & SA_NOCLDWAIT);
}

static failure
open_program (const void *source, int64_t needs, bool is_traced)
{
  if (!can_wait_for_child ())
    return "the program handles SIGCHLD";
  if (!has_started)
    unusable = polyopt_opencl_start (&cl);
  has_started = true;
  if (unusable)
    return unusable;
  failure unfit = check_arithmetic (needs);
  if (unfit)
    return unfit;

  current = find_program (source);
  if (current)
    return current->failed;
  size_t bytes = strlen (source) + 1;
  current = calloc (sizeof *current + bytes, 1);
  if (!current)
    return "out of memory";
  memcpy (current->source, source, bytes);
  current->next = programs;
  programs = current;
  return current->failed = build (current, needs, is_traced);
}

static failure
allocate (void **memory, size_t bytes)
{
  if (bytes > cl.buffer_bytes)
    return "an array is too large for the device";
  *memory
      = cl.clCreateBuffer (cl.context, CL_MEM_READ_WRITE, bytes, NULL, NULL);
  return *memory ? NULL : "an allocation failed";
}

static void
release (void *memory)
{
  cl.clReleaseMemObject (memory);
}

/* A buffer in the host's memory that stays mapped is the only way to ask.  */
static bool
pin (struct block *block)
{
  cl_mem memory = cl.clCreateBuffer (cl.context, CL_MEM_ALLOC_HOST_PTR,
                                     block->bytes, NULL, NULL);
  if (!memory)
    return false;
  block->memory = memory;
  block->host = cl.clEnqueueMapBuffer (cl.queue, memory, CL_TRUE,
                                       CL_MAP_READ | CL_MAP_WRITE, 0,
                                       block->bytes, 0, NULL, NULL, NULL);
  if (!block->host)
    release (memory);
  return block->host != NULL;
}

static void
unpin (const struct block *block)
{
  cl.clEnqueueUnmapMemObject (cl.queue, block->memory, block->host, 0, NULL,
                              NULL);
  cl.clFinish (cl.queue);
  release (block->memory);
}

/* Wait for the command of EVENT, release EVENT, and return whether the command
   did its work.  Only the event tells of one that was accepted and then ended
   abnormally, after which OpenCL promises nothing of the context.  */
static bool
completes (cl_event event)
{
  cl_int status = CL_QUEUED;
  bool has_waited = cl.clWaitForEvents (1, &event) == CL_SUCCESS;
  bool is_known = cl.clGetEventInfo (event, CL_EVENT_COMMAND_EXECUTION_STATUS,
                                     sizeof status, &status, NULL)
                  == CL_SUCCESS;
  cl.clReleaseEvent (event);
  if (is_known && status < 0)
    unusable = "the device failed earlier";
  return has_waited && is_known && status == CL_COMPLETE;
}

static failure
write_memory (void *memory, size_t offset, size_t bytes, const void *from)
{
  cl_event event;
  cl_int status = cl.clEnqueueWriteBuffer (cl.queue, memory, CL_TRUE, offset,
                                           bytes, from, 0, NULL, &event);
  return status == CL_SUCCESS && completes (event) ? NULL : "a copy failed";
}

static failure
read_memory (void *memory, size_t offset, size_t bytes, void *to)
{
  cl_event event;
  cl_int status = cl.clEnqueueReadBuffer (cl.queue, memory, CL_TRUE, offset,
                                          bytes, to, 0, NULL, &event);
  return status == CL_SUCCESS && completes (event) ? NULL : "a copy failed";
}

/* Fill in KERNEL, which is NUMBER in the current program.  It can have no
   items unless the device has the local memory for it.  */
static void
create_kernel (struct kernel *kernel, int64_t number)
{
  char name[32];
  snprintf (name, sizeof name, "kernel%" PRId64, number);
  kernel->handle = cl.clCreateKernel (current->handle, name, NULL);
  cl_ulong local_bytes;
  if (!kernel->handle
      || cl.clGetKernelWorkGroupInfo (
             kernel->handle, cl.device, CL_KERNEL_WORK_GROUP_SIZE,
             sizeof kernel->items, &kernel->items, NULL)
             != CL_SUCCESS
      || cl.clGetKernelWorkGroupInfo (kernel->handle, cl.device,
                                      CL_KERNEL_LOCAL_MEM_SIZE,
                                      sizeof local_bytes, &local_bytes, NULL)
             != CL_SUCCESS
      || local_bytes > cl.local_bytes)
    kernel->items = 0;
}

/* Return kernel NUMBER of the current program, or null.  */
static const struct kernel *
find_kernel (int64_t number)
{
  if (number >= current->n_kernels)
    {
      struct kernel *more
          = reallocarray (current->kernels, number + 1, sizeof *more);
      if (!more)
        return NULL;
      current->kernels = more;
      while (current->n_kernels <= number)
        more[current->n_kernels++] = (struct kernel){ 0 };
    }
  struct kernel *kernel = &current->kernels[number];
  if (!kernel->handle)
    create_kernel (kernel, number);
  return kernel->handle ? kernel : NULL;
}

static bool
set_arguments (cl_kernel kernel, const struct polyopt_launch *launch)
{
  for (int64_t i = 0; i < launch->arguments; i++)
    {
      const struct polyopt_argument *a = launch_argument (launch, i);
      void *memory = a->bytes ? NULL : polyopt_argument_memory (a);
      if ((a->bytes ? cl.clSetKernelArg (kernel, i, a->bytes, &a->value)
                    : cl.clSetKernelArg (kernel, i, sizeof memory, &memory))
          != CL_SUCCESS)
        return false;
    }
  return true;
}

static failure
finish (void)
{
  bool succeeded = cl.clFinish (cl.queue) == CL_SUCCESS;
  for (int i = 0; i < n_pending; i++)
    succeeded &= completes (pending[i]);
  n_pending = 0;
  return succeeded ? NULL : "a launch failed";
}

static failure
launch_kernel (const struct polyopt_launch *launch)
{
  const struct kernel *kernel = find_kernel (launch->kernel);
  if (!kernel)
    return "a launch failed";

  size_t local[POLYOPT_MAX_DIMS], global[POLYOPT_MAX_DIMS], items = 1;
  bool fits = true;
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    {
      items *= local[dim] = launch->items[dim];
      global[dim] = launch->groups[dim] * local[dim];
      fits &= local[dim] <= cl.items[dim]
              && launch->groups[dim] <= INT32_MAX / launch->items[dim];
    }
  if (!fits || items > kernel->items)
    return "a kernel exceeds the device's limits";
  if (!set_arguments (kernel->handle, launch)
      || cl.clEnqueueNDRangeKernel (cl.queue, kernel->handle, POLYOPT_MAX_DIMS,
                                    NULL, global, local, 0, NULL,
                                    &pending[n_pending])
             != CL_SUCCESS)
    return "a launch failed";
  return ++n_pending < MAX_PENDING_LAUNCHES ? NULL : finish ();
}

EXPORT struct polyopt_session *
polyopt_opencl_open (const struct polyopt_offload *offload, const char *source,
                     const char *where)
{
  static const struct driver driver = { .name = "opencl",
                                        .launch_time = 8000,
                                        .stock = &stock,
                                        .is_ready = is_ready,
                                        .open = open_program,
                                        .allocate = allocate,
                                        .release = release,
                                        .pin = pin,
                                        .unpin = unpin,
                                        .write = write_memory,
                                        .read = read_memory,
                                        .launch = launch_kernel,
                                        .finish = finish };
  return polyopt_session_open (&driver, offload, source, where);
}
