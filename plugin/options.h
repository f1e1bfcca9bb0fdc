/* The plugin's arguments.  */

#ifndef POLYOPT_OPTIONS_H
#define POLYOPT_OPTIONS_H

#include <stdbool.h>
#include <stdio.h>

enum device_kind
{
  DEVICE_NONE,
  DEVICE_OPENCL,
  DEVICE_NVPTX
};

/* The name of each enum device_kind, and then null.  */
extern const char *const device_names[];

/* Where threads come from, if the whole unit is to have them.  */
enum parallel
{
  PARALLEL_NONE,
  PARALLEL_LIBRARY,
  PARALLEL_OPENMP
};

enum explain
{
  EXPLAIN_NONE,
  EXPLAIN_MAIN,
  EXPLAIN_ALL /* Also inner and trivial loops that are left alone.  */
};

enum fusion
{
  FUSE_AUTO,
  FUSE_NONE,
  FUSE_ALL
};

enum
{
  MAX_TILE_SIZES = 12,
  MAX_UNROLL = 64,
  UNROLL_FULLY = -1
};

struct sizes
{
  int n;
  int at[MAX_TILE_SIZES];
};

/* options.def says what each is for.  */
struct options
{
  enum parallel parallel;
  bool no_dispatch, force;
  enum device_kind offload;
  bool no_local_tiles;

  enum explain explain;
  bool trace, profile, verify, help;
  const char *report, *print, *dump, *offload_dump;

  const char *only, *skip;
  struct sizes tile;
  enum fusion fuse;
  long unroll, threads; /* Or 0, if they are not given.  */

  long max_regions, max_operations, max_unit_operations;
};

enum option_kind
{
  OPTION_FLAG,
  OPTION_NUMBER,
  OPTION_COUNT,
  OPTION_FILE,
  OPTION_PATTERNS,
  OPTION_SIZES,
  OPTION_UNROLL,
  OPTION_FUSION,
  OPTION_DEVICE,
  OPTION_PARALLEL,
  OPTION_EXPLAIN
};

enum option_scope
{
  SCOPE_UNIT,
  SCOPE_FUNCTION
};

struct option_spec
{
  const char *name;
  enum option_kind kind;
  unsigned offset;
  enum option_scope scope;
  const char *help;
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

void print_options (FILE *file);

/* Whether NAME matches one of PATTERNS, which are the shell's, with commas
   between them.  */
bool matches_any (const char *patterns, const char *name, bool ignores_case);

static inline bool
wants_threads (const struct options *options)
{
  return options->threads ? options->threads > 1
                          : options->parallel != PARALLEL_NONE;
}

/* Whether threads, if there are any, come from OpenMP constructs.  */
static inline bool
uses_openmp (const struct options *options)
{
  return options->parallel == PARALLEL_OPENMP;
}

/* Whether the program is to tell why a kernel has not run.  */
static inline bool
wants_causes (const struct options *options)
{
  return options->trace || options->profile;
}

/* Whether OPTIONS say what shape the loops are to have.  */
static inline bool
has_loop_request (const struct options *options)
{
  return options->tile.n || options->unroll || options->fuse == FUSE_ALL;
}

/* Whether even a nest that holds no other loop may be worth a kernel.  */
static inline bool
wants_any_nest (const struct options *options, enum device_kind device)
{
  return options->force
         || (!device
             && (wants_threads (options) || has_loop_request (options)));
}

#endif
