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
  return 0;
}
