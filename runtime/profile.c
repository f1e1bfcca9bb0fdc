/* Counting the calls and the time of nests, and writing the profile.
   docs/profiling.md describes its format.

   A nest may be in a signal handler or in the program's own malloc, so this
   takes no lock and has its memory from mmap.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#include "common.h"
#include "stopwatch.h"

enum
{
  BUCKETS = 1021,
  MAX_SIZES = 8,

  /* The room for a line, apart from its place.  It suffices since names and
     causes are cut to 64 bytes.  */
  LINE_ROOM = 1024
};

/* What ran.  Only the source may have a CAUSE.  */
struct version
{
  const char *ran, *cause;
};

/* The calls of the nest at PLACE that ran VERSION.  The pointers are only
   compared, since the program may unload what they point to.  */
struct tally
{
  struct tally *next;
  const char *place;
  struct version version;
  _Atomic int64_t calls, nanoseconds;
  char line[]; /* The text of PLACE, and all else but the counts.  */
};

static struct tally *_Atomic buckets[BUCKETS];

#define FOR_EACH_TALLY(t)                                                     \
  for (int bucket = 0; bucket < BUCKETS; bucket++)                            \
    for (struct tally * (t) = buckets[bucket]; (t); (t) = (t)->next)

/* What the thread's latest kernel has said.  */
static _Thread_local struct
{
  const char *cause;
  bool is_verified;
  int n_sizes;
  const char *names[MAX_SIZES];
  int64_t sizes[MAX_SIZES];
} notes;

static void
note_size (const char *name, int64_t size)
{
  int n = notes.n_sizes;
  for (int i = 0; i < n; i++)
    if (notes.sizes[i] == size && strcmp (notes.names[i], name) == 0)
      return;
  if (n == MAX_SIZES)
    return;
  notes.names[n] = name;
  notes.sizes[n] = size;
  notes.n_sizes = n + 1;
}

static void
describe (struct tally *t)
{
  char *at = stpcpy (t->line, t->place);
  at += sprintf (at, ", \"ran\": \"%s\"", t->version.ran);
  if (!t->version.cause)
    return;
  at += sprintf (at, ", \"cause\": \"%.64s\", \"sizes\": \"",
                 t->version.cause);
  for (int i = 0; i < notes.n_sizes; i++)
    at += sprintf (at, "%s%.64s = %" PRId64, i ? ", " : "", notes.names[i],
                   notes.sizes[i]);
  stpcpy (at, "\"");
}

/* Return a new tally in BUCKET, or null.  Two threads may each make one for
   the same calls, which the reader adds up.  */
static struct tally *
new_tally (struct tally *_Atomic *bucket, const char *place,
           struct version version)
{
  int error = errno;
  struct tally *t
      = mmap (NULL, sizeof *t + strlen (place) + LINE_ROOM,
              PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  errno = error;
  if (t == MAP_FAILED)
    return NULL;
  t->place = place;
  t->version = version;
  describe (t);
  t->next = *bucket;
  while (!atomic_compare_exchange_weak (bucket, &t->next, t))
    continue;
  return t;
}

/* Count a call of VERSION of the nest at PLACE.  Return its tally, or null. */
static struct tally *
count (const char *place, const char *ran, const char *cause)
{
  struct tally *_Atomic *bucket = &buckets[(uintptr_t)place % BUCKETS];
  struct tally *t = *bucket;
  while (t
         && (t->place != place || t->version.ran != ran
             || t->version.cause != cause
             || strncmp (t->line, place, strlen (place)) != 0))
    t = t->next;
  if (t || (t = new_tally (bucket, place, (struct version){ ran, cause })))
    atomic_fetch_add_explicit (&t->calls, 1, memory_order_relaxed);
  return t;
}

static void
charge (struct tally *t, int64_t nanoseconds)
{
  if (t)
    atomic_fetch_add_explicit (&t->nanoseconds, nanoseconds,
                               memory_order_relaxed);
}

static void
count_kernel (const struct polyopt_visit *visit, const char *place)
{
  int64_t nanoseconds = polyopt_stopwatch_stop (visit->start);
  charge (count (place, "kernel", NULL), nanoseconds);
}

/* The time of a guard that has failed counts for the source.  */
static void
fall_back (struct polyopt_visit *visit, const char *place)
{
  if (notes.is_verified)
    {
      count_kernel (visit, place);
      visit->tally = (intptr_t)count (place, "reference", NULL);
      visit->start = polyopt_stopwatch_start ();
    }
  else
    visit->tally = (intptr_t)count (
        place, "source",
        notes.cause ? notes.cause : "no kernel for this processor");
}

EXPORT void
polyopt_profile (int64_t event, struct polyopt_visit *visit, const char *text,
                 int64_t value)
{
  switch (event)
    {
    case POLYOPT_ENTER_SOURCE:
      visit->start = polyopt_stopwatch_start ();
      visit->tally = (intptr_t)count (text, "source", NULL);
      break;
    case POLYOPT_ENTER_KERNEL:
      notes.cause = NULL;
      notes.is_verified = false;
      notes.n_sizes = 0;
      visit->start = polyopt_stopwatch_start ();
      break;
    case POLYOPT_FALL_BACK:
      fall_back (visit, text);
      break;
    case POLYOPT_LEAVE_SOURCE:
      charge ((struct tally *)(intptr_t)visit->tally,
              polyopt_stopwatch_stop (visit->start));
      break;
    case POLYOPT_LEAVE_KERNEL:
      count_kernel (visit, text);
      break;
    case POLYOPT_SIZE:
      note_size (text, value);
      break;
    case POLYOPT_REFUSED:
      notes.cause = text;
      break;
    case POLYOPT_VERIFIED:
      notes.is_verified = true;
      break;
    default:
      break;
    }
}

/* A child writes only what it has done itself.  */
static void
start_afresh (void)
{
  polyopt_stopwatch_reset ();
  FOR_EACH_TALLY (t)
  t->calls = t->nanoseconds = 0;
}

__attribute__ ((constructor (101))) static void
prepare_for_fork (void)
{
  pthread_atfork (NULL, NULL, start_afresh);
}

/* Append T to the file NAME in one piece.  Return false if that fails.  */
static bool
append (const char *name, struct tally *t)
{
  char counts[LINE_ROOM];
  size_t length = strlen (t->line);
  size_t more = sprintf (
      counts, ", \"calls\": %" PRId64 ", \"nanoseconds\": %" PRId64 "}\n",
      atomic_load (&t->calls), atomic_load (&t->nanoseconds));
  int file = open (name, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file < 0)
    return false;

  /* A short write sets no error.  */
  errno = ENOSPC;
  struct iovec parts[] = { { t->line, length }, { counts, more } };
  bool is_written = writev (file, parts, 2) == (ssize_t)(length + more);
  return close (file) == 0 && is_written;
}

__attribute__ ((destructor (101))) static void
write_profile (void)
{
  const char *name = secure_getenv ("POLYOPT_PROFILE");
  if (!name || !*name)
    name = "polyopt-profile.jsonl";
  FOR_EACH_TALLY (t)
  if ((t->calls || t->nanoseconds) && !append (name, t))
    {
      dprintf (STDERR_FILENO, "polyopt: cannot write the profile %s: %s\n",
               name, strerror (errno));
      return;
    }
}
