/* The plugin's arguments.  */

#ifndef POLYOPT_OPTIONS_H
#define POLYOPT_OPTIONS_H

#include <stdbool.h>

enum device_kind
{
  DEVICE_NONE,
  DEVICE_OPENCL,
  DEVICE_NVPTX
};

/* The name of each enum device_kind, and then null.  */
extern const char *const device_names[];

struct options
{
  bool force;
  bool trace;
  bool parallel;
  bool no_dispatch;
  enum device_kind offload;
  bool no_local_tiles;
  const char *dump, *offload_dump;
  long max_operations, max_unit_operations;
};

enum option_kind
{
  OPTION_FLAG,
  OPTION_NUMBER,
  OPTION_FILE,
  OPTION_DEVICE
};

struct option_spec
{
  const char *name;
  enum option_kind kind;
  unsigned offset;
};

/* Every argument, and then a row without a name.  */
extern const struct option_spec option_specs[];

extern const struct options default_options;

/* Return the argument called NAME, or null.  */
const struct option_spec *option_find (const char *name);

/* Set SPEC in OPTIONS to VALUE, which is null if none was given.  Return
   null, or else the end of a sentence that says what SPEC takes.  */
const char *option_set (struct options *options,
                        const struct option_spec *spec, const char *value);

#endif
