/* The share of the processors that the process's control groups allow it.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "quota.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Return what follows PREFIX on the first line of the file PATH that starts
   with it, or null.  The caller frees it.  */
static char *
find_line (const char *path, const char *prefix)
{
  /* The `c' keeps this from being a cancellation point.  */
  FILE *file = fopen (path, "rce");
  if (!file)
    return NULL;
  char *line = NULL, *rest = NULL;
  size_t room = 0, skipped = strlen (prefix);
  while (!rest && getline (&line, &room, file) > 0)
    if (strncmp (line, prefix, skipped) == 0)
      rest = strndup (line + skipped, strcspn (line + skipped, "\n"));
  free (line);
  fclose (file);
  return rest;
}

/* The file has a time and a period, or "max" and a period.  */
static int64_t
quota_of_group (const char *root, const char *group)
{
  char *path, *period;
  if (asprintf (&path, "%s%s/cpu.max", root, group) < 0)
    return MAX_THREADS;
  char *text = find_line (path, "");
  int64_t time = text ? strtoll (text, &period, 10) : 0,
          each = time > 0 ? strtoll (period, NULL, 10) : 0;
  free (text);
  free (path);
  return each > 0 ? (time - 1) / each + 1 : MAX_THREADS;
}

int64_t
polyopt_quota (const char *membership, const char *root)
{
  int64_t cores = MAX_THREADS;
  char *group = find_line (membership, "0::");
  for (char *end = group ? strchr (group, '\0') : NULL; end;
       end = strrchr (group, '/'))
    {
      *end = '\0';
      cores = least (cores, quota_of_group (root, group));
    }
  free (group);
  return cores;
}
