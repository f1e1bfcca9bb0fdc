/* One run of a region on a device.

   There is one session at a time.  A thread that finds it taken does its own
   work, so nothing ever waits, not even a signal handler or a forked child.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <errno.h>
#include <fenv.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "buffer.h"
#include "caller.h"
#include "meter.h"
#include "payoff.h"
#include "probe.h"
#include "regret.h"
#include "signals.h"
#include "stock.h"
#include "trace.h"

enum
{
  /* A driver runs its compiler on the caller's stack.  */
  DRIVER_STACK_BYTES = 1024 * 1024
};

/* What a driver might disturb in the thread that calls it.  */
struct caller
{
  int error;
  int cancellation;
  fenv_t environment;
};

struct polyopt_session
{
  const struct driver *driver;
  const char *where;
  failure failed;
  bool is_first; /* For its program, which the driver has to set up.  */
  bool has_uploaded;
  bool is_led_by_data; /* So its launches may be fewer than OFFLOAD says.  */
  struct polyopt_offload offload;
  int64_t launches;
  struct polyopt_buffer *buffers;
  struct caller caller;
};

static const char special_case[] = "a kernel met a special case";

static struct polyopt_session the_session;
static atomic_flag is_taken = ATOMIC_FLAG_INIT;

/* The process in which a driver has been opened, or 0.  */
static _Atomic pid_t owner;

static atomic_bool is_exiting;

static void
note_exit (void)
{
  atomic_store (&is_exiting, true);
}

static void
save_caller (struct caller *caller)
{
  caller->error = errno;
  pthread_setcancelstate (PTHREAD_CANCEL_DISABLE, &caller->cancellation);
  fegetenv (&caller->environment);
}

static void
restore_caller (const struct caller *caller)
{
  fesetenv (&caller->environment);
  pthread_setcancelstate (caller->cancellation, NULL);
  errno = caller->error;
}

/* Return why no device can stand in for this thread, on code with NEEDS.  */
static failure
check_caller (int64_t needs)
{
  const char *wish = getenv ("POLYOPT_DEVICE");
  if (wish && strcmp (wish, "none") == 0)
    return "POLYOPT_DEVICE is none";
  pid_t process = atomic_load (&owner);
  if (process && process != getpid ())
    return POLYOPT_FORKED;
  if (atomic_load (&is_exiting))
    return "the program is exiting";
  if (polyopt_stack_left () < DRIVER_STACK_BYTES)
    return "too little stack";
  if (!(needs & (POLYOPT_DOUBLES | POLYOPT_FLOATS)))
    return NULL;
  if (polyopt_traps_enabled ())
    return "floating-point traps are enabled";
  if (!polyopt_rounds_to_nearest ())
    return "the rounding mode is not the default";
  return (needs & POLYOPT_MAY_APPROXIMATE) || polyopt_keeps_subnormals ()
             ? NULL
             : "subnormal numbers are flushed to zero";
}

/* Open the driver of SESSION, if that is worth SAVING.  The threads that it
   creates inherit the signal mask and the floating-point environment.  */
static failure
open_driver (struct polyopt_session *session, const void *program,
             int64_t needs, int64_t saving)
{
  const struct driver *driver = session->driver;
  if (!driver->is_ready (program))
    {
      if (!polyopt_setup_pays (saving))
        return "too little work so far";
      session->is_first = true;
      polyopt_save_handlers ();
    }
  atomic_store (&owner, getpid ());
  fesetenv (FE_DFL_ENV);
  sigset_t mask;
  polyopt_block_outside_signals (&mask);
  failure failed = driver->open (program, needs, session->where != NULL);
  pthread_sigmask (SIG_SETMASK, &mask, NULL);
  return failed;
}

/* Say why SESSION failed, if it did, and leave its thread as it was.  */
static void
leave (const struct polyopt_session *session)
{
  if (session->failed)
    polyopt_trace_failure (session->where, session->driver->name,
                           session->failed);
  restore_caller (&session->caller);
}

/* The same, and let another session have the device.  */
static void
end_session (const struct polyopt_session *session)
{
  if (session->driver->close)
    session->driver->close ();

  /* The driver has registered its own clean-ups by now, so they run later.  */
  if (session->is_first)
    {
      polyopt_restore_handlers ();
      atexit (note_exit);
    }
  leave (session);
  atomic_flag_clear (&is_taken);
}

struct polyopt_session *
polyopt_session_open (const struct driver *driver,
                      const struct polyopt_offload *offload,
                      const void *program, const char *where)
{
  struct polyopt_session session
      = { .driver = driver, .where = where, .offload = *offload };
  save_caller (&session.caller);
  polyopt_forget_probes ();
  int64_t saving = polyopt_saving (offload, driver->launch_time);
  session.failed
      = saving > 0 ? check_caller (offload->needs) : "too little work";
  if (!session.failed && atomic_flag_test_and_set (&is_taken))
    session.failed = "the device is busy";
  if (session.failed)
    {
      leave (&session);
      return NULL;
    }

  the_session = session;
  polyopt_meter_start ();
  the_session.failed
      = polyopt_is_regretted (offload)
            ? "too little work last time"
            : open_driver (&the_session, program, offload->needs, saving);
  if (!the_session.failed)
    return &the_session;
  end_session (&the_session);
  return NULL;
}

EXPORT struct polyopt_buffer *
polyopt_device_buffer (struct polyopt_session *session, int64_t bytes,
                       int64_t flags)
{
  static char zeros[sizeof (int64_t)];
  if (session->failed)
    return NULL;
  struct polyopt_buffer *buffer
      = (uint64_t)bytes <= PTRDIFF_MAX ? malloc (sizeof *buffer) : NULL;
  if (!buffer)
    {
      session->failed = "out of memory";
      return NULL;
    }
  *buffer = (struct polyopt_buffer){ .session = session,
                                     .next = session->buffers,
                                     .flags = flags };
  session->buffers = buffer;
  polyopt_meter_enter (PHASE_ALLOCATE, 0);
  session->failed = polyopt_take_device_memory (
      session->driver, &buffer->device, greatest (bytes, sizeof zeros));
  if (flags & POLYOPT_DOUBTS)
    polyopt_device_copy_in (buffer, zeros, 0, sizeof zeros);
  return buffer;
}

EXPORT void
polyopt_device_copy_in (struct polyopt_buffer *buffer, void *host,
                        int64_t offset, int64_t bytes)
{
  if (buffer && !buffer->session->failed && bytes > 0)
    buffer->session->failed
        = polyopt_runs_add (&buffer->in, (struct run){ host, offset, bytes });
}

EXPORT void
polyopt_device_copy_out (struct polyopt_buffer *buffer, void *host,
                         int64_t offset, int64_t bytes)
{
  if (buffer && !buffer->session->failed && bytes > 0)
    buffer->session->failed
        = polyopt_runs_add (&buffer->out, (struct run){ host, offset, bytes });
}

EXPORT int64_t
polyopt_device_is_usable (struct polyopt_buffer *buffer)
{
  if (buffer && !buffer->session->failed)
    buffer->session->failed = polyopt_buffer_check_early (buffer);
  return buffer && !buffer->session->failed;
}

void *
polyopt_argument_memory (const struct polyopt_argument *argument)
{
  void *buffer;
  memcpy (&buffer, &argument->value, sizeof buffer);
  return ((struct polyopt_buffer *)buffer)->device.memory;
}

static void
upload (struct polyopt_session *session)
{
  for (struct polyopt_buffer *buffer = session->buffers;
       buffer && !session->has_uploaded && !session->failed;
       buffer = buffer->next)
    session->failed = polyopt_buffer_upload (buffer, session->driver);
  session->has_uploaded = true;
}

EXPORT void
polyopt_device_check_indices (struct polyopt_session *session, int64_t index,
                              int64_t displacement)
{
  for (const struct polyopt_buffer *buffer = session->buffers; buffer;
       buffer = buffer->next)
    {
      size_t size = greatest (buffer->flags & POLYOPT_ELEMENT_BYTES, 1);
      int64_t elements = least (buffer->device.bytes / size, INT32_MAX);
      index = greatest (index, elements + least (displacement, INT32_MAX));
    }
  if (!session->failed && index >= INT32_MAX)
    session->failed = "its indices need 64 bits";
}

EXPORT void
polyopt_device_launch (struct polyopt_session *session,
                       const struct polyopt_launch *launch)
{
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    if (launch->groups[dim] <= 0)
      return;
  upload (session);
  polyopt_meter_enter (PHASE_KERNELS, 1);
  session->launches++;
  if (!session->failed)
    session->failed = session->driver->launch (launch);
}

static failure
check_doubts (const struct polyopt_buffer *buffer, const struct driver *driver)
{
  int64_t doubts = 0;
  failure failed
      = driver->read (buffer->device.memory, 0, sizeof doubts, &doubts);
  return failed || !doubts ? failed : special_case;
}

EXPORT int64_t
polyopt_device_test (struct polyopt_buffer *flag)
{
  if (!flag)
    return 0;
  struct polyopt_session *session = flag->session;
  const struct driver *driver = session->driver;
  session->is_led_by_data = true;
  upload (session);
  if (!session->failed)
    session->failed = driver->finish ();
  for (struct polyopt_buffer *buffer = session->buffers;
       buffer && !session->failed; buffer = buffer->next)
    if (buffer->flags & POLYOPT_DOUBTS)
      session->failed = check_doubts (buffer, driver);
  char value = 0;
  if (!session->failed)
    session->failed = driver->read (flag->device.memory, 0, 1, &value);
  return !session->failed && value;
}

EXPORT int64_t
polyopt_device_close (struct polyopt_session *session)
{
  const struct driver *driver = session->driver;
  upload (session);
  failure unfinished = driver->finish ();
  if (!session->failed)
    session->failed = unfinished;
  for (struct polyopt_buffer *buffer = session->buffers;
       buffer && !session->failed; buffer = buffer->next)
    session->failed = buffer->flags & POLYOPT_DOUBTS
                          ? check_doubts (buffer, driver)
                          : polyopt_buffer_download (buffer, driver);

  bool succeeded = !session->failed;
  if (session->failed == special_case
      || (succeeded && session->is_led_by_data))
    polyopt_note_outcome (&session->offload, succeeded ? session->launches : 0,
                          driver->launch_time);
  while (session->buffers)
    {
      struct polyopt_buffer *buffer = session->buffers;
      session->buffers = buffer->next;
      if (succeeded)
        polyopt_buffer_commit (buffer);
      polyopt_buffer_free (buffer, driver);
    }
  if (succeeded)
    polyopt_meter_report (driver->name);
  else
    polyopt_stock_clear (driver);
  end_session (session);
  return succeeded;
}
