/* Loading the plugin: checking its GCC, reading its arguments, and registering
   its passes.  */

#include "gcc/control.h"
#include "gcc/libisl.h"
#include "gcc/openmp.h"
#include "gcc/pass.h"

#include "plugin-version.h"
#include "spellcheck.h"

#define EXPORTED __attribute__ ((visibility ("default")))

EXPORTED int plugin_is_GPL_compatible;

namespace polyopt
{

/* The configure line differs in a compiler that was moved, so it is left
   out.  */
static bool
is_our_gcc (const plugin_gcc_version *running)
{
  return strcmp (running->basever, gcc_version.basever) == 0
         && strcmp (running->datestamp, gcc_version.datestamp) == 0
         && strcmp (running->devphase, gcc_version.devphase) == 0
         && strcmp (running->revision, gcc_version.revision) == 0;
}

static void
report_unknown (const char *plugin, const char *name)
{
  auto_vec<const char *> names;
  for (const option_spec *spec = option_specs; spec->name; spec++)
    names.safe_push (spec->name);
  if (const char *hint = find_closest_string (name, &names))
    error (
        "polyopt: unknown argument %<-fplugin-arg-%s-%s%>; did you mean %qs?",
        plugin, name, hint);
  else
    error ("polyopt: unknown argument %<-fplugin-arg-%s-%s%>", plugin, name);
}

static bool
read_arguments (const plugin_name_args *info, options *options)
{
  bool are_valid = true;
  for (const plugin_argument *arg = info->argv; arg < info->argv + info->argc;
       arg++)
    {
      const option_spec *spec = option_find (arg->key);
      const char *complaint
          = spec ? option_set (options, spec, arg->value) : nullptr;
      if (!spec)
        report_unknown (info->base_name, arg->key);
      else if (complaint)
        error ("polyopt: %<-fplugin-arg-%s-%s%> %s", info->base_name, arg->key,
               complaint);
      are_valid &= spec && !complaint;
    }
  return are_valid;
}

/* Set *FILE to the file called NAME, or to null if that is.  The partitions of
   a link add to the file that its first stage has emptied.  */
static bool
open_dump (const char *name, FILE **file)
{
  *file = name ? fopen (name, flag_ltrans ? "a" : "w") : nullptr;
  if (name && !*file)
    error ("polyopt: cannot write the dump %qs: %m", name);
  return !name || *file;
}

static bool
open_files (const options &options, dumps *files)
{
  files->report = options.report ? report_open (options.report) : -1;
  if (options.report && files->report < 0)
    {
      error ("polyopt: cannot write the report %qs: %m", options.report);
      return false;
    }
  return open_dump (options.dump, &files->stages)
         && open_dump (options.offload_dump, &files->offload)
         && open_dump (options.print, &files->listing);
}

}

EXPORTED int
plugin_init (plugin_name_args *info, plugin_gcc_version *version)
{
  using namespace polyopt;
  if (!is_our_gcc (version))
    {
      error ("polyopt: this plugin was built for GCC %s (%s), not for GCC %s "
             "(%s); build it again with %<make TARGET_GCC=%> and this "
             "compiler",
             gcc_version.basever, gcc_version.datestamp, version->basever,
             version->datestamp);
      return 1;
    }
  if (!check_isl ())
    return 1;

  static options options = default_options;
  dumps files;
  if (!read_arguments (info, &options) || !open_files (options, &files))
    return 1;
  if (uses_openmp (&options) && !check_openmp ())
    return 1;
  if (options.help)
    {
      printf ("polyopt %s takes these arguments:\n", POLYOPT_VERSION);
      print_options (stdout);
    }

  static plugin_info about
      = { POLYOPT_VERSION, "Polyhedral loop optimisation.  For its arguments, "
                           "add -fplugin-arg-polyopt-help." };
  register_callback (info->base_name, PLUGIN_INFO, nullptr, &about);
  register_callback (info->base_name, PLUGIN_ATTRIBUTES,
                     register_polyopt_attribute, nullptr);
  register_passes (info->base_name, &options, files);
  return 0;
}
