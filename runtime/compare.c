/* Comparing what a kernel writes with what the original loops do.

   Only the elements that have changed are restored, so those that the kernel
   might have written, and did not, are left alone.  Another thread may own
   those, so comparisons take turns.

   The time that all this takes is stopped here, to keep it out of a profile.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <errno.h>
#include <fenv.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"
#include "stopwatch.h"
#include "trace.h"

/* COUNT elements, STEP bytes apart, that differ from FIRST only in the
   subscript MOVING, which goes up by STRIDE.  Their images are at AT in the
   copies.  */
struct series
{
  struct polyopt_element first;
  char *address;
  int64_t count, step, moving, stride;
  size_t at;
};

struct polyopt_comparison
{
  const char *where;
  bool is_exact, has_failed, is_undone;
  struct series *series;
  size_t n, room, bytes;
  char *before, *after;
  int error;
  int64_t opened; /* By the stopwatch.  */
  fenv_t environment;
};

/* The original loops of a device's region hold the host's, hence recursive. */
static pthread_mutex_t turn = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static void
forget_turn (void)
{
  turn = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
}

static void
prepare_for_fork (void)
{
  pthread_atfork (NULL, NULL, forget_turn);
}

#define FOR_EACH_SERIES(s, c)                                                 \
  for (const struct series *(s) = (c)->series; (s) < (c)->series + (c)->n;    \
       (s)++)

static size_t
size_of (const struct polyopt_element *element)
{
  return element->type & POLYOPT_ELEMENT_BYTES;
}

static char *
address_in (const struct series *s, int64_t i)
{
  return s->address + i * s->step;
}

static char *
image_in (char *copy, const struct series *s, int64_t i)
{
  return copy + s->at + i * size_of (&s->first);
}

EXPORT struct polyopt_comparison *
polyopt_compare_open (const char *where, int64_t is_exact)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  int error = errno;
  pthread_once (&once, prepare_for_fork);
  struct polyopt_comparison *c = malloc (sizeof *c);
  if (c)
    {
      *c = (struct polyopt_comparison){ .where = where,
                                        .is_exact = is_exact,
                                        .error = error,
                                        .opened = polyopt_stopwatch_start () };
      pthread_mutex_lock (&turn);
    }
  errno = error;
  return c;
}

/* Add ELEMENT, at ADDRESS, to S if it comes next there.  */
static bool
extend (struct series *s, const struct polyopt_element *element, char *address)
{
  const struct polyopt_element *first = &s->first;
  if (element->where != first->where || element->name != first->name
      || element->type != first->type || element->rank != first->rank
      || element->rank == 0)
    return false;
  for (int k = 0; s->count == 1 && k < element->rank; k++)
    if (element->subscripts[k] != first->subscripts[k])
      {
        s->moving = k;
        s->stride = element->subscripts[k] - first->subscripts[k];
        s->step = address - s->address;
      }
  for (int k = 0; k < element->rank; k++)
    if (element->subscripts[k]
        != first->subscripts[k] + (k == s->moving ? s->count * s->stride : 0))
      return false;
  return address == address_in (s, s->count) && ++s->count;
}

static bool
make_room (struct polyopt_comparison *c)
{
  if (c->n < c->room)
    return true;
  struct series *larger
      = reallocarray (c->series, 2 * c->room + 4, sizeof *larger);
  if (larger)
    c->series = larger, c->room = 2 * c->room + 4;
  return larger != NULL;
}

EXPORT void
polyopt_compare_add (struct polyopt_comparison *c,
                     const struct polyopt_element *element, void *address)
{
  if (!c || c->has_failed)
    return;
  if (!c->n || !extend (&c->series[c->n - 1], element, address))
    {
      c->has_failed = !make_room (c);
      if (!c->has_failed)
        c->series[c->n++]
            = (struct series){ *element, address, 1, .at = c->bytes };
    }
  c->bytes += size_of (element);
}

static bool
is_readable (const struct polyopt_comparison *c)
{
  struct probe probe = { 0 };
  FOR_EACH_SERIES (s, c)
    for (int64_t i = 0; i < s->count; i++)
      if (!polyopt_is_readable (&probe, address_in (s, i),
                                size_of (&s->first)))
        return false;
  return true;
}

static void
save (const struct polyopt_comparison *c, char *copy)
{
  FOR_EACH_SERIES (s, c)
    for (int64_t i = 0; i < s->count; i++)
      memcpy (image_in (copy, s, i), address_in (s, i), size_of (&s->first));
}

EXPORT int64_t
polyopt_compare_start (struct polyopt_comparison *c)
{
  if (!c)
    return 0;
  bool is_ready = !c->has_failed && is_readable (c)
                  && (c->before = malloc (c->bytes + 1))
                  && (c->after = malloc (c->bytes + 1));
  if (is_ready)
    save (c, c->before);
  fegetenv (&c->environment);
  errno = c->error;
  polyopt_stopwatch_stop (c->opened);
  return is_ready;
}

EXPORT void
polyopt_compare_undo (struct polyopt_comparison *c)
{
  if (!c)
    return;
  int64_t start = polyopt_stopwatch_start ();
  save (c, c->after);
  FOR_EACH_SERIES (s, c)
    for (int64_t i = 0; i < s->count; i++)
      if (memcmp (image_in (c->before, s, i), image_in (c->after, s, i),
                  size_of (&s->first))
          != 0)
        memcpy (address_in (s, i), image_in (c->before, s, i),
                size_of (&s->first));
  c->is_undone = true;
  fesetenv (&c->environment);
  errno = c->error;
  polyopt_stopwatch_stop (start);
}

union value
{
  int8_t i8;
  int16_t i16;
  int32_t i32;
  int64_t i64;
  float f32;
  double f64;
};

static union value
value_at (const char *bytes, const struct polyopt_element *element)
{
  union value v = { .i64 = 0 };
  memcpy (&v, bytes, size_of (element));
  return v;
}

static double
real_at (const char *bytes, const struct polyopt_element *element)
{
  union value v = value_at (bytes, element);
  return size_of (element) == sizeof v.f32 ? v.f32 : v.f64;
}

/* Return how far the reals of the store that S is from may be off: half their
   digits, at the scale of the largest.  */
static double
tolerance (const struct polyopt_comparison *c, const struct series *s)
{
  double largest = 0;
  FOR_EACH_SERIES (other, c)
    for (int64_t i = 0;
         other->first.name == s->first.name
         && other->first.type == s->first.type && i < other->count;
         i++)
      {
        double size = fabs (real_at (address_in (other, i), &other->first));
        largest = isfinite (size) && size > largest ? size : largest;
      }
  return largest * (size_of (&s->first) == sizeof (float) ? 0x1p-11 : 0x1p-26);
}

/* Return the first element of S that differs, or its count.  *SLACK is the
   tolerance for S, or negative until that is needed.  */
static int64_t
first_difference (const struct polyopt_comparison *c, const struct series *s,
                  double *slack)
{
  for (int64_t i = 0; i < s->count; i++)
    {
      const char *kernels = image_in (c->after, s, i),
                 *original = address_in (s, i);
      if (memcmp (kernels, original, size_of (&s->first)) == 0)
        continue;
      if (!(s->first.type & POLYOPT_REAL))
        return i;
      double a = real_at (kernels, &s->first),
             b = real_at (original, &s->first);
      if (!c->is_exact && *slack < 0)
        *slack = tolerance (c, s);
      if (!(isnan (a) && isnan (b)) && !(fabs (a - b) <= *slack))
        return i;
    }
  return s->count;
}

static void
print_value (FILE *file, const char *bytes,
             const struct polyopt_element *element)
{
  size_t size = size_of (element);
  union value v = value_at (bytes, element);
  int64_t integer = size == 1   ? v.i8
                    : size == 2 ? v.i16
                    : size == 4 ? v.i32
                                : v.i64;
  if (element->type & POLYOPT_REAL)
    fprintf (file, "%.*g", size == sizeof (float) ? 9 : 17,
             real_at (bytes, element));
  else if (element->type & POLYOPT_SIGNED)
    fprintf (file, "%" PRId64, integer);
  else
    fprintf (file, "%" PRIu64, integer & (UINT64_MAX >> (64 - 8 * size)));
}

/* Say that element I of S differs, unless its region has had such a line.  */
static void
report (const struct polyopt_comparison *c, const struct series *s, int64_t i)
{
  const struct polyopt_element *e = &s->first;
  char *key, *details;
  size_t length;
  FILE *file = open_memstream (&details, &length);
  if (!file)
    return;
  fprintf (file, "%s: %s", (const char *)(intptr_t)e->where,
           (const char *)(intptr_t)e->name);
  for (int k = 0; k < e->rank; k++)
    fprintf (file, "[%" PRId64 "]",
             e->subscripts[k] + (k == s->moving ? i * s->stride : 0));
  fputs (" is ", file);
  print_value (file, image_in (c->after, s, i), e);
  fputs (" in the kernel, and ", file);
  print_value (file, address_in (s, i), e);
  fputs (" in the original", file);
  if (!c->is_exact && (e->type & POLYOPT_REAL))
    fputs ("; the options let them round differently", file);
  fclose (file);
  if (asprintf (&key, "polyopt: %s: verify found a difference at ", c->where)
      >= 0)
    {
      polyopt_say_once (key, details);
      free (key);
    }
  free (details);
}

static void
compare (const struct polyopt_comparison *c)
{
  double slack = -1;
  FOR_EACH_SERIES (s, c)
    {
      if (s > c->series && s->first.name != s[-1].first.name)
        slack = -1;
      int64_t i = first_difference (c, s, &slack);
      if (i < s->count)
        {
          report (c, s, i);
          return;
        }
    }
}

EXPORT void
polyopt_compare_close (struct polyopt_comparison *c)
{
  if (!c)
    return;
  int error = errno;
  int64_t start = polyopt_stopwatch_start ();
  feholdexcept (&c->environment);
  if (c->is_undone)
    compare (c);
  pthread_mutex_unlock (&turn);
  fesetenv (&c->environment);
  free (c->series);
  free (c->before);
  free (c->after);
  free (c);
  errno = error;
  polyopt_stopwatch_stop (start);
}
