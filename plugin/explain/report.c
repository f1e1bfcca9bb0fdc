/* The file of the argument `report'.

   Each line is a single write to a file that is open for appending, so those
   of compilers that run at once do not mix.  */

/* For open_memstream and O_CLOEXEC.  */
#define _GNU_SOURCE /* NOLINT */

#include "explain/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum
{
  FORMAT_VERSION = 1
};

/* Return the length of the character of UTF-8 that starts TEXT, or 0 if there
   is no valid one.  */
static int
character_length (const unsigned char *text)
{
  static const unsigned least[] = { 0, 0, 0x80, 0x800, 0x10000 };
  if (*text < 0x80)
    return 1;
  int length = __builtin_clz (~((unsigned)*text << 24));
  if (length < 2 || length > 4)
    return 0;
  unsigned code = *text & (0x7f >> length);
  for (int i = 1; i < length; i++)
    {
      if ((text[i] & 0xc0) != 0x80)
        return 0;
      code = code << 6 | (text[i] & 0x3f);
    }
  bool is_surrogate = code >= 0xd800 && code < 0xe000;
  return code >= least[length] && code < 0x110000 && !is_surrogate ? length
                                                                   : 0;
}

static void
put_text (FILE *line, const char *key, const char *text)
{
  if (!text)
    return;
  fprintf (line, ", \"%s\": \"", key);
  while (*text)
    {
      unsigned char first = *text;
      int length = character_length ((const unsigned char *)text);
      if (length == 0 || first < ' ')
        fprintf (line, "\\u%04x", length ? first : 0xfffd);
      else
        fprintf (line, "%s%.*s", first == '"' || first == '\\' ? "\\" : "",
                 length, text);
      text += length ? length : 1;
    }
  fputc ('"', line);
}

static void
put_number (FILE *line, const char *key, int number)
{
  fprintf (line, ", \"%s\": %d", key, number);
}

/* Start LINE with the fields that say which nest ENTRY is about.  */
static void
put_place (FILE *line, const struct report_entry *entry)
{
  fprintf (line, "{\"version\": %d", FORMAT_VERSION);
  put_text (line, "file", entry->file);
  put_number (line, "line", entry->line);
  put_number (line, "column", entry->column);
  put_text (line, "function", entry->function);
}

int
report_open (const char *name)
{
  return open (name, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
}

bool
report_append (int descriptor, const struct report_entry *entry)
{
  char *text;
  size_t bytes;
  FILE *line = open_memstream (&text, &bytes);
  if (!line)
    return false;
  put_place (line, entry);
  put_text (line, "target", entry->target);
  put_text (line, "status", entry->status);
  put_text (line, "gains", entry->gains);
  put_text (line, "region", entry->region);
  put_text (line, "reason", entry->reason);
  if (entry->cause_line)
    put_number (line, "cause_line", entry->cause_line);
  put_text (line, "message", entry->message);
  fputs ("}\n", line);
  fclose (line);

  /* A short write sets no error.  */
  errno = ENOSPC;
  bool is_written = write (descriptor, text, bytes) == (ssize_t)bytes;
  free (text);
  return is_written;
}

char *
report_place (const struct report_entry *entry, int nests)
{
  char *text;
  size_t bytes;
  FILE *line = open_memstream (&text, &bytes);
  if (!line)
    return NULL;
  put_place (line, entry);
  put_number (line, "nests", nests);
  fclose (line);
  return text;
}
