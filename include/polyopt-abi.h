/* The interface between the kernels that polyopt makes and libpolyopt.

   Programs do not call this themselves.  Objects that were compiled against
   it outlive the library's releases, so nothing here ever changes: new things
   get new names, under a new symbol version.  Each field is 64 bits wide, so
   the layout is the same for every target.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_ABI_H
#define POLYOPT_ABI_H

#include <stdint.h>

#define POLYOPT_ABI_VERSION 1
#define POLYOPT_MAX_DIMS 3

/* The unit of work is about what one vector instruction does in a cycle.  A
   thread pays for itself if it has this much to do in a kernel, and this much
   in each parallel loop.  */
#define POLYOPT_KERNEL_GRAIN 100000
#define POLYOPT_LOOP_GRAIN 8000

/* The library's own workers stay from one kernel to the next, so for them this
   much in a kernel is enough.  */
#define POLYOPT_WORKER_GRAIN 24000

/* How the iterations of a loop become tasks.  */
enum polyopt_sharing
{
  /* They are independent.  The library cuts them into boxes as it likes: along
     the first range, and along the others too where that is short.  If
     TASKS is not 0, a box costs little more in so many pieces than whole.  */
  POLYOPT_BOXES,

  /* The same, but the first two ranges are cut alike, to make boxes square. */
  POLYOPT_SQUARES,

  /* They are independent.  There are exactly TASKS tasks, whatever the team,
     each a nearly equal run of the one range.  TASKS is at most its length. */
  POLYOPT_FIXED,

  /* Each iteration of the one range is a task.  The tasks start in order, and
     keep their distance by polyopt_stage.  If TASKS is not 0, a task may be a
     run of up to so many iterations, and had better be.  */
  POLYOPT_PIPELINE
};

/* The values from FIRST to LAST.  One iteration costs in proportion to a
   weight, which changes linearly from the first to the last.  */
struct polyopt_range
{
  int64_t first, last;
  int64_t first_weight, last_weight;
};

/* A loop with DIMS ranges.  It is empty if any of those is.  */
struct polyopt_loop
{
  int64_t sharing; /* An enum polyopt_sharing.  */
  int64_t work;    /* An estimate, for all the iterations.  */
  int64_t tasks;
  int64_t dims;
  struct polyopt_range range[POLYOPT_MAX_DIMS];
};

/* A box of iterations, which is never empty.  The library may keep more
   behind these fields.  */
struct polyopt_task
{
  /* Less than what was given to polyopt_open, and different in any two tasks
     that run at once.  */
  int64_t thread;
  int64_t number; /* Under POLYOPT_FIXED: its place among the tasks.  */
  int64_t first[POLYOPT_MAX_DIMS], last[POLYOPT_MAX_DIMS];
};

typedef void polyopt_body (const void *captured, struct polyopt_task *task);

/* Return how many threads, at least 1, the caller should put to WORK.  */
int64_t polyopt_threads (int64_t work);

/* Return a team of at most THREADS, which include the caller.  Null is a valid
   team, of the caller alone.  */
struct polyopt_team *polyopt_open (int64_t threads);

/* Have TEAM call BODY with CAPTURED for each task of LOOP, and wait for them.
   If a task sets errno, so does this; otherwise nothing here changes it.  */
void polyopt_run (struct polyopt_team *team, const struct polyopt_loop *loop,
                  polyopt_body *body, const void *captured);

/* In a pipeline: TASK has finished its stages below STAGE.  Wait until all
   earlier tasks have finished theirs up to and including STAGE.  A task's
   stages rise from 0 or more, perhaps with gaps, and its return ends them.  */
void polyopt_stage (struct polyopt_task *task, int64_t stage);

/* Dismiss TEAM, and raise the floating-point exceptions that it raised.  */
void polyopt_close (struct polyopt_team *team);

/* All that follows is in version 1.1 of the library.  */

/* Return whether POLYOPT_DISABLE asks for the original loops.  */
int64_t polyopt_is_disabled (void);

/* Offloading.

   A kernel opens a session, declares its buffers and what is to be copied,
   launches, and closes.  Once anything has failed the calls do nothing, and
   only a close that succeeds writes to the program's memory.  */

/* What the code for a device asks of it.  */
enum polyopt_needs
{
  POLYOPT_DOUBLES = 1,
  POLYOPT_FLOATS = 2,
  POLYOPT_FLOAT_DIVISION = 4,  /* Or square roots.  */
  POLYOPT_MAY_APPROXIMATE = 8, /* Results need not match the host's.  */
  POLYOPT_BESIDE_THREADS = 16  /* The code for the host uses every core.  */
};

/* One run of a region.  All but NEEDS are estimates.  */
struct polyopt_offload
{
  int64_t needs;
  int64_t work;  /* INT64_MAX asks for the device at any cost.  */
  int64_t chain; /* The steps of one work-item, summed over the launches.  */
  int64_t launches;
  int64_t bytes; /* To be copied, both ways together.  */
};

enum polyopt_buffer_flags
{
  /* The low bits are the size of an element: 1, 2, 4 or 8.  */
  POLYOPT_ELEMENT_BYTES = 15,

  /* Whichever of the elements that were copied in have changed go back.  */
  POLYOPT_MERGE = 16,

  /* What is to be copied in may not be readable.  */
  POLYOPT_PROBE = 32,

  /* It starts as zeros, and the session fails unless it ends so.  */
  POLYOPT_DOUBTS = 64
};

/* A scalar of so many BYTES, or if that is 0 a struct polyopt_buffer *, in the
   first bytes of VALUE.  */
struct polyopt_argument
{
  int64_t bytes;
  int64_t value;
};

/* A grid of GROUPS of ITEMS.  It is followed in memory by its arguments.  */
struct polyopt_launch
{
  int64_t kernel;
  int64_t groups[POLYOPT_MAX_DIMS], items[POLYOPT_MAX_DIMS];
  int64_t arguments;
};

/* Return a session for the OpenCL C in SOURCE, whose kernels are named
   "kernel0" and so on.  Return null if the host should do the work.  Unless
   WHERE is null, say why on stderr, as polyopt_device_close then will.  */
struct polyopt_session *
polyopt_opencl_open (const struct polyopt_offload *offload, const char *source,
                     const char *where);

/* The argument of a function for nvptx.  It is followed in memory by the VALUE
   of each struct polyopt_argument, with a buffer's address on the device.  */
struct polyopt_frame
{
  int64_t groups[POLYOPT_MAX_DIMS - 1];
  int64_t function, barrier, block, thread, shared; /* Unused, and 0.  */
};

typedef void polyopt_offloaded (const struct polyopt_frame *frame);

/* The same as polyopt_opencl_open, for FUNCTIONS that GCC has offloaded to
   nvptx.  A null one ends the list.  */
struct polyopt_session *
polyopt_nvptx_open (const struct polyopt_offload *offload,
                    polyopt_offloaded *const *functions, const char *where);

/* Return BYTES on the device, or null, which the other calls accept.  */
struct polyopt_buffer *polyopt_device_buffer (struct polyopt_session *session,
                                              int64_t bytes, int64_t flags);

/* Have BYTES at OFFSET in BUFFER come from HOST before the first launch, or go
   there after the last.  */
void polyopt_device_copy_in (struct polyopt_buffer *buffer, void *host,
                             int64_t offset, int64_t bytes);
void polyopt_device_copy_out (struct polyopt_buffer *buffer, void *host,
                              int64_t offset, int64_t bytes);

/* Return 0 if the session of BUFFER is bound to fail, so that there is no use
   in declaring more copies.  */
int64_t polyopt_device_is_usable (struct polyopt_buffer *buffer);

/* Run LAUNCH after those before it, unless its grid is empty.  */
void polyopt_device_launch (struct polyopt_session *session,
                            const struct polyopt_launch *launch);

/* End SESSION.  Return 1 if all went well, and 0 if nothing was done.  */
int64_t polyopt_device_close (struct polyopt_session *session);

/* Comparing a kernel with the original loops.

   A kernel opens a comparison, adds each element that it may write, starts,
   does its work, and undoes it.  Its caller then runs the original loops, and
   closes.  Every call accepts a null comparison.  */

#define POLYOPT_MAX_RANK 16

/* The low bits of a type are its size, as for POLYOPT_ELEMENT_BYTES.  */
enum polyopt_type_flags
{
  POLYOPT_SIGNED = 16,
  POLYOPT_REAL = 32
};

/* WHERE and NAME point to the place of a store and the name of its array.  */
struct polyopt_element
{
  int64_t where, name;
  int64_t type;
  int64_t rank, subscripts[POLYOPT_MAX_RANK];
};

/* Return a comparison for the region at WHERE.  Unless it IS_EXACT, reals may
   differ by what another way of rounding would explain.  */
struct polyopt_comparison *polyopt_compare_open (const char *where,
                                                 int64_t is_exact);

void polyopt_compare_add (struct polyopt_comparison *comparison,
                          const struct polyopt_element *element,
                          void *address);

/* Save the elements.  Return 0 if that fails, and the kernel must not run.  */
int64_t polyopt_compare_start (struct polyopt_comparison *comparison);

/* Put aside what the kernel has written, and restore what was there, with
   errno and the floating-point flags.  */
void polyopt_compare_undo (struct polyopt_comparison *comparison);

/* Report on stderr the first element that is not as the kernel left it, if
   that ran, and free COMPARISON.  */
void polyopt_compare_close (struct polyopt_comparison *comparison);

/* All that follows is in version 1.2 of the library.  */

/* Profiling.  */

/* One call of a nest.  It is on the caller's stack, for the library to use,
   and may be abandoned at any point.  */
struct polyopt_visit
{
  int64_t start, tally;
};

enum polyopt_event
{
  /* From the function that has the nest, with a visit.  TEXT starts the nest's
     lines in the profile.  A visit has an ENTER and then the same LEAVE,
     unless it falls back from a kernel to the source.  */
  POLYOPT_ENTER_SOURCE,
  POLYOPT_LEAVE_SOURCE,
  POLYOPT_ENTER_KERNEL,
  POLYOPT_LEAVE_KERNEL,
  POLYOPT_FALL_BACK,

  /* From a kernel, without a visit.  */
  POLYOPT_SIZE,    /* The size called TEXT is VALUE.  */
  POLYOPT_REFUSED, /* The guard has failed, because of TEXT.  */
  POLYOPT_VERIFIED /* The work is done and undone, for a comparison.  */
};

/* Record EVENT, an enum polyopt_event, for the profile that is written when
   the program exits.  */
void polyopt_profile (int64_t event, struct polyopt_visit *visit,
                      const char *text, int64_t value);

/* All that follows is in version 1.3 of the library.  */

/* Solvers on a device.  */

/* Return whether a scalar, or a table of pointers, of so many BYTES can be
   loaded from ADDRESS.  The answer is also 0 if many such questions have led
   to no session.  */
int64_t polyopt_can_load (const void *address, int64_t bytes);

/* Wait for all that was launched, and return whether the first byte of FLAG is
   not zero.  Return 0 if its session has failed, or has doubts.  */
int64_t polyopt_device_test (struct polyopt_buffer *flag);

/* Kernels with parameters, and with narrow indices.  */

/* As polyopt_nvptx_open, for FUNCTIONS that run on a grid of three dimensions.
   Their first two parameters, of 32 bits, are to be added to the second and
   third numbers of the block.  The others are the arguments of the launch,
   and have at least 32 bits, of which those beyond the argument mean nothing.
 */
struct polyopt_session *
polyopt_ptx_open (const struct polyopt_offload *offload,
                  polyopt_offloaded *const *functions, const char *where);

/* Have SESSION fail unless 32 bits with a sign can hold INDEX, and the number
   of any element of its buffers plus DISPLACEMENT.  */
void polyopt_device_check_indices (struct polyopt_session *session,
                                   int64_t index, int64_t displacement);

#endif
