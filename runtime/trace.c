/* Messages on stderr.

   This takes no lock, which a forked child might find held.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "trace.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

struct line
{
  struct line *next;
  char text[];
};

/* Add LINE to those that were printed.  Return false if it is among them.  */
static bool
is_news (struct line *line)
{
  static struct line *_Atomic printed;
  line->next = atomic_load (&printed);
  do
    for (const struct line *old = line->next; old; old = old->next)
      if (strcmp (old->text, line->text) == 0)
        return false;
  while (!atomic_compare_exchange_strong (&printed, &line->next, line));
  return true;
}

void
polyopt_say_once (const char *key, const char *details)
{
  size_t length = strlen (key);
  struct line *line = malloc (sizeof *line + length + 1);
  if (!line)
    return;
  memcpy (line->text, key, length + 1);
  struct iovec parts[] = { { line->text, length },
                           { (void *)details, strlen (details) },
                           { "\n", 1 } };
  if (is_news (line))
    (void)!writev (STDERR_FILENO, parts, 3);
  else
    free (line);
}

void
polyopt_trace_failure (const char *where, const char *device,
                       const char *cause)
{
  char *text;
  if (!where
      || asprintf (&text, "polyopt: %s: not on %s (%s)", where, device, cause)
             < 0)
    return;
  polyopt_say_once (text, "");
  free (text);
}
