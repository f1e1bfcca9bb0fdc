/* The plugin's arguments and their values.  */

#include "check.h"
#include "options.h"

static struct options options;

static const char *
set (const char *name, const char *value)
{
  options = default_options;
  return option_set (&options, option_find (name), value);
}

int
main (void)
{
  CHECK (!default_options.force && !default_options.trace
         && !default_options.dump);
  for (const struct option_spec *spec = option_specs; spec->name; spec++)
    CHECK (option_find (spec->name) == spec);
  CHECK (!option_find ("forc") && !option_find ("forced")
         && !option_find (""));

  CHECK (!set ("force", NULL) && options.force && !options.trace);
  CHECK (!set ("trace", NULL) && options.trace && !options.force);
  CHECK_STRING (set ("force", "1"), "takes no value");

  CHECK (!set ("dump", "a.txt") && strcmp (options.dump, "a.txt") == 0);
  CHECK_STRING (set ("dump", NULL), "takes a file name");
  CHECK_STRING (set ("dump", ""), "takes a file name");

  CHECK (!set ("max-operations", "12") && options.max_operations == 12);
  static const char *const bad[]
      = { "", "0", "-1", "+1", " 1", "1k", "0x10", "99999999999999999999" };
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
    CHECK_STRING (set ("max-operations", bad[i]), "takes a positive integer");
  CHECK_STRING (set ("max-operations", NULL), "takes a positive integer");
  CHECK (!set ("max-regions", "0") && options.max_regions == 0);

  CHECK (!set ("tile", "4, 1,64") && options.tile.n == 3
         && options.tile.at[2] == 64);
  static const char *const bad_sizes[]
      = { "", "4,", ",4", "4,0", "4x4", "1,1,1,1,1,1,1,1,1,1,1,1,1" };
  for (size_t i = 0; i < sizeof bad_sizes / sizeof *bad_sizes; i++)
    CHECK (set ("tile", bad_sizes[i]) && options.tile.n == 0);
  CHECK (!set ("unroll", "full") && options.unroll == UNROLL_FULLY);
  CHECK (set ("unroll", "65") && options.unroll == 0);
  CHECK (!set ("fuse", "all") && options.fuse == FUSE_ALL);
  CHECK_STRING (set ("offload", "cuda"), "takes opencl, nvptx or none");

  CHECK (matches_any ("a*,b?", "bc", false));
  CHECK (!matches_any ("a*,b?", "bcd", false));
  CHECK (matches_any ("Solve", "solve", true));
  CHECK (!matches_any ("Solve,", "solve", false));
  return 0;
}
