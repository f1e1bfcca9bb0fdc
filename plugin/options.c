/* The table of arguments, and the parsing of their values.  */

/* For FNM_CASEFOLD and strndup.  */
#define _GNU_SOURCE /* NOLINT */

#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_TILE = 1 << 20
};

const char *const device_names[] = { "none", "opencl", "nvptx", NULL };
static const char *const fusion_names[] = { "auto", "none", "all", NULL };

const struct option_spec option_specs[] = {
#define OPTION(name, kind, field, scope, help)                                \
  { name, OPTION_##kind, offsetof (struct options, field), SCOPE_##scope,     \
    help },
#include "options.def"
#undef OPTION
  { 0 },
};

const struct options default_options = { .max_regions = LONG_MAX,
                                         .max_operations = 1500000,
                                         .max_unit_operations = 3000000 };

/* How the value of each kind is shown, and what is said of a bad one.  */
static const struct
{
  const char *synopsis, *complaint;
} kinds[] = {
  [OPTION_FLAG] = { "", "takes no value" },
  [OPTION_NUMBER] = { "=N", "takes a positive integer" },
  [OPTION_COUNT] = { "=N", "takes an integer that is not negative" },
  [OPTION_FILE] = { "=FILE", "takes a file name" },
  [OPTION_PATTERNS]
  = { "=PATTERN,...", "takes patterns, with commas between them" },
  [OPTION_SIZES]
  = { "=N,...",
      "takes up to 12 sizes from 1 to 1048576, with commas between them" },
  [OPTION_UNROLL] = { "=N|full", "takes full, or an integer from 1 to 64" },
  [OPTION_FUSION] = { "=auto|none|all", "takes auto, none or all" },
  [OPTION_DEVICE] = { "=opencl|nvptx|none", "takes opencl, nvptx or none" },
  [OPTION_PARALLEL] = { "[=openmp]", "takes openmp, or no value" },
  [OPTION_EXPLAIN] = { "[=all]", "takes all, or no value" },
};

const struct option_spec *
option_find (const char *name)
{
  for (const struct option_spec *spec = option_specs; spec->name; spec++)
    if (strcmp (spec->name, name) == 0)
      return spec;
  return NULL;
}

/* Read from TEXT a NUMBER from LOW to HIGH.  Return what follows, or null.  */
static const char *
read_number (const char *text, long low, long high, long *number)
{
  if (!isdigit ((unsigned char)*text))
    return NULL;
  char *end;
  errno = 0;
  *number = strtol (text, &end, 10);
  return errno == 0 && *number >= low && *number <= high ? end : NULL;
}

static bool
parse_number (const char *text, long low, long high, long *number)
{
  const char *rest = read_number (text, low, high, number);
  return rest && !*rest;
}

static bool
parse_sizes (const char *text, struct sizes *sizes)
{
  long size;
  for (sizes->n = 0; sizes->n < MAX_TILE_SIZES
                     && (text = read_number (text, 1, MAX_TILE, &size));)
    {
      sizes->at[sizes->n++] = (int)size;
      if (*text != ',')
        return !*text;
      text += strspn (text + 1, " ") + 1;
    }
  return false;
}

/* Return the position of TEXT in NAMES, or -1.  */
static int
parse_choice (const char *text, const char *const *names)
{
  for (int i = 0; names[i]; i++)
    if (strcmp (text, names[i]) == 0)
      return i;
  return -1;
}

static bool
parse_value (enum option_kind kind, const char *text, void *field)
{
  int choice;
  switch (kind)
    {
    case OPTION_NUMBER:
    case OPTION_COUNT:
      return parse_number (text, kind == OPTION_NUMBER, LONG_MAX, field);
    case OPTION_FILE:
    case OPTION_PATTERNS:
      *(const char **)field = text;
      return *text != '\0';
    case OPTION_SIZES:
      return parse_sizes (text, field);
    case OPTION_UNROLL:
      *(long *)field = UNROLL_FULLY;
      return strcmp (text, "full") == 0
             || parse_number (text, 1, MAX_UNROLL, field);
    case OPTION_FUSION:
      *(enum fusion *)field = choice = parse_choice (text, fusion_names);
      return choice >= 0;
    case OPTION_DEVICE:
      *(enum device_kind *)field = choice = parse_choice (text, device_names);
      return choice >= 0;
    case OPTION_PARALLEL:
      *(enum parallel *)field = PARALLEL_OPENMP;
      return strcmp (text, "openmp") == 0;
    case OPTION_EXPLAIN:
      *(enum explain *)field = EXPLAIN_ALL;
      return strcmp (text, "all") == 0;
    default:
      return false;
    }
}

const char *
option_set (struct options *options, const struct option_spec *spec,
            const char *value)
{
  struct options changed = *options;
  void *field = (char *)&changed + spec->offset;
  if (!value && spec->kind == OPTION_FLAG)
    *(bool *)field = true;
  else if (!value && spec->kind == OPTION_PARALLEL)
    *(enum parallel *)field = PARALLEL_LIBRARY;
  else if (!value && spec->kind == OPTION_EXPLAIN)
    *(enum explain *)field = EXPLAIN_MAIN;
  else if (!value || !parse_value (spec->kind, value, field))
    return kinds[spec->kind].complaint;
  *options = changed;
  return NULL;
}

void
print_options (FILE *file)
{
  for (const struct option_spec *spec = option_specs; spec->name; spec++)
    fprintf (file, "  -fplugin-arg-polyopt-%s%s\n      %s\n", spec->name,
             kinds[spec->kind].synopsis, spec->help);
}

bool
matches_any (const char *patterns, const char *name, bool ignores_case)
{
  size_t length = strcspn (patterns, ",");
  char *first = strndup (patterns, length);
  bool matches
      = first && fnmatch (first, name, ignores_case ? FNM_CASEFOLD : 0) == 0;
  free (first);
  return matches
         || (patterns[length]
             && matches_any (patterns + length + 1, name, ignores_case));
}
