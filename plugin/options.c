/* The table of arguments, and the parsing of their values.  */

#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

const char *const device_names[] = { "none", "opencl", "nvptx", NULL };

const struct option_spec option_specs[] = {
  { "force", OPTION_FLAG, offsetof (struct options, force) },
  { "trace", OPTION_FLAG, offsetof (struct options, trace) },
  { "parallel", OPTION_FLAG, offsetof (struct options, parallel) },
  { "no-dispatch", OPTION_FLAG, offsetof (struct options, no_dispatch) },
  { "offload", OPTION_DEVICE, offsetof (struct options, offload) },
  { "offload-dump", OPTION_FILE, offsetof (struct options, offload_dump) },
  { "no-local-tiles", OPTION_FLAG, offsetof (struct options, no_local_tiles) },
  { "dump", OPTION_FILE, offsetof (struct options, dump) },
  { "max-operations", OPTION_NUMBER,
    offsetof (struct options, max_operations) },
  { "max-unit-operations", OPTION_NUMBER,
    offsetof (struct options, max_unit_operations) },
  { NULL, OPTION_FLAG, 0 },
};

const struct options default_options
    = { .max_operations = 2000000, .max_unit_operations = 3000000 };

const struct option_spec *
option_find (const char *name)
{
  for (const struct option_spec *spec = option_specs; spec->name; spec++)
    if (strcmp (spec->name, name) == 0)
      return spec;
  return NULL;
}

static bool
parse_positive (const char *text, long *number)
{
  if (!text || !isdigit ((unsigned char)*text))
    return false;
  char *end;
  errno = 0;
  *number = strtol (text, &end, 10);
  return errno == 0 && *end == '\0' && *number > 0;
}

static bool
parse_device (const char *text, enum device_kind *device)
{
  for (*device = 0; text && device_names[*device]; ++*device)
    if (strcmp (text, device_names[*device]) == 0)
      return true;
  return false;
}

const char *
option_set (struct options *options, const struct option_spec *spec,
            const char *value)
{
  void *field = (char *)options + spec->offset;
  switch (spec->kind)
    {
    case OPTION_FLAG:
      *(bool *)field = true;
      return value ? "takes no value" : NULL;
    case OPTION_NUMBER:
      return parse_positive (value, field) ? NULL : "takes a positive integer";
    case OPTION_DEVICE:
      return parse_device (value, field) ? NULL
                                         : "takes opencl, nvptx or none";
    default:
      *(const char **)field = value;
      return value && *value ? NULL : "takes a file name";
    }
}
