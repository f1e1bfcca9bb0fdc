/* Moving arrays to and from a device.

   A buffer is dense, where the host's array may have gaps or scattered rows,
   so runs are gathered into an image that moves in one piece.  What lies
   between the runs is never stored to: another thread may own it.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "buffer.h"

#include <stdlib.h>
#include <string.h>

#include "meter.h"
#include "probe.h"
#include "stock.h"

/* Runs are probed early each time that their span has grown so many times, as
   if it began with so many bytes.  */
enum
{
  PROBE_GROWTH = 4,
  UNPROBED_BYTES = 64 << 10
};

static bool
continues (const struct run *last, struct run next)
{
  return last->host + last->bytes == next.host
         && last->offset + last->bytes == next.offset;
}

failure
polyopt_runs_add (struct runs *runs, struct run run)
{
  if (runs->n == 0 || run.offset < runs->begin)
    runs->begin = run.offset;
  if (run.offset + run.bytes > runs->end)
    runs->end = run.offset + run.bytes;

  if (runs->n > 0 && continues (&runs->at[runs->n - 1], run))
    {
      runs->at[runs->n - 1].bytes += run.bytes;
      return NULL;
    }
  if (runs->n == runs->room)
    {
      size_t room = 2 * runs->room + 4;
      struct run *larger = reallocarray (runs->at, room, sizeof *larger);
      if (!larger)
        return "out of memory";
      runs->at = larger;
      runs->room = room;
    }
  runs->at[runs->n++] = run;
  return NULL;
}

static failure
check_readable (const struct polyopt_buffer *buffer)
{
  const struct runs *runs = &buffer->in;
  if (!(buffer->flags & POLYOPT_PROBE))
    return NULL;
  struct probe probe = { 0 };
  for (const struct run *run = runs->at; run < runs->at + runs->n; run++)
    if (!polyopt_is_readable (&probe, run->host, run->bytes))
      return "an array may be shorter than its subscripts suggest";
  return NULL;
}

failure
polyopt_buffer_check_early (struct polyopt_buffer *buffer)
{
  size_t bytes = buffer->in.end - buffer->in.begin;
  if (bytes / PROBE_GROWTH <= buffer->probed + UNPROBED_BYTES)
    return NULL;
  buffer->probed = bytes;
  return check_readable (buffer);
}

failure
polyopt_buffer_upload (struct polyopt_buffer *buffer,
                       const struct driver *driver)
{
  const struct runs *in = &buffer->in;
  size_t bytes = in->end - in->begin;
  bool merges = buffer->flags & POLYOPT_MERGE;
  if (in->n == 0)
    return NULL;
  polyopt_meter_enter (PHASE_IN, bytes);
  failure failed = check_readable (buffer);
  if (failed)
    return failed;
  void *memory = buffer->device.memory;
  if (in->n == 1 && !merges)
    return driver->write (memory, in->begin, bytes, in->at->host);

  failed = polyopt_take_staging (driver, &buffer->before, bytes);
  if (failed)
    return failed;
  char *image = buffer->before.host;
  for (const struct run *run = in->at; run < in->at + in->n; run++)
    memcpy (image + (run->offset - in->begin), run->host, run->bytes);
  failed = driver->write (memory, in->begin, bytes, image);
  if (!merges)
    polyopt_stock_put (driver, &buffer->before);
  return failed;
}

static const struct runs *
outgoing (const struct polyopt_buffer *buffer)
{
  return buffer->flags & POLYOPT_MERGE ? &buffer->in : &buffer->out;
}

failure
polyopt_buffer_download (struct polyopt_buffer *buffer,
                         const struct driver *driver)
{
  const struct runs *out = outgoing (buffer);
  size_t bytes = out->end - out->begin;
  if (out->n == 0)
    return NULL;
  polyopt_meter_enter (PHASE_OUT, bytes);
  failure failed = polyopt_take_staging (driver, &buffer->after, bytes);
  return failed ? failed
                : driver->read (buffer->device.memory, out->begin, bytes,
                                buffer->after.host);
}

/* Store in RUN those elements of SIZE bytes in which AFTER is not BEFORE.  */
static inline void
merge_elements (const struct run *run, const char *before, const char *after,
                size_t size)
{
  for (size_t at = 0; at < run->bytes; at += size)
    if (memcmp (before + at, after + at, size) != 0)
      memcpy (run->host + at, after + at, size);
}

static void
merge (const struct run *run, const char *before, const char *after,
       size_t size)
{
  /* With a constant size, each call above is one instruction.  */
  if (size == 8)
    merge_elements (run, before, after, 8);
  else if (size == 4)
    merge_elements (run, before, after, 4);
  else
    merge_elements (run, before, after, 1);
}

void
polyopt_buffer_commit (const struct polyopt_buffer *buffer)
{
  const struct runs *out = outgoing (buffer);
  for (size_t i = 0; i < out->n; i++)
    {
      const struct run *run = &out->at[i];
      size_t at = run->offset - out->begin;
      if (buffer->before.host)
        merge (run, buffer->before.host + at, buffer->after.host + at,
               buffer->flags & POLYOPT_ELEMENT_BYTES);
      else
        memcpy (run->host, buffer->after.host + at, run->bytes);
    }
}

void
polyopt_buffer_free (struct polyopt_buffer *buffer,
                     const struct driver *driver)
{
  polyopt_stock_put (driver, &buffer->device);
  polyopt_stock_put (driver, &buffer->before);
  polyopt_stock_put (driver, &buffer->after);
  free (buffer->in.at);
  free (buffer->out.at);
  free (buffer);
}
