/* The file of the argument `report'.  docs/explain.md describes its format. */

#ifndef POLYOPT_EXPLAIN_REPORT_H
#define POLYOPT_EXPLAIN_REPORT_H

#include <stdbool.h>

/* What became of one nest.  The last five fields may be null or zero.  */
struct report_entry
{
  const char *file;
  int line, column;
  const char *function, *target, *status;
  const char *gains, *region;
  const char *reason;
  int cause_line;
  const char *message;
};

/* Open the file called NAME to append to it.  Return a descriptor, or -1 with
   the reason in errno.  */
int report_open (const char *name);

/* Append ENTRY to the file with DESCRIPTOR, in one piece.  Return false, with
   the reason in errno, if that fails.  */
bool report_append (int descriptor, const struct report_entry *entry);

/* Return the start of the lines of a profile that are about so many NESTS, of
   which ENTRY has the first.  The caller frees it.  Return null on failure. */
char *report_place (const struct report_entry *entry, int nests);

#endif
