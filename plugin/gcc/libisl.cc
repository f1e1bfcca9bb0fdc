/* Making sure of the isl that the plugin calls.

   The loader prefers the compiler's symbols to those of a plugin's libraries.
   A compiler that exports an isl of its own would thus serve some of our calls
   and leave the rest to another version, whose structures differ.  */

#include "gcc/gcc.h"

#include "gcc/libisl.h"
#include "isl-config.h"

#include <dlfcn.h>
#include <isl/version.h>

#if PRIVATE_ISL
/* Static libraries are often compiled for executables, and expect the linker
   to put a copy of `stderr' within their reach.  In a shared object it does
   not, so --wrap=stderr directs them to this one.  */
extern FILE *const shared_stderr asm("__real_stderr");
FILE *private_stderr asm("__wrap_stderr") = shared_stderr;
#endif

namespace polyopt
{

static bool
is_in_compiler (const void *address)
{
  Dl_info object, compiler;
  return dladdr (address, &object) && dladdr (&global_options, &compiler)
         && object.dli_fbase == compiler.dli_fbase;
}

/* Return the number in a version such as "isl-0.25-GMP".  */
static std::pair<int, int>
release_of (const char *version)
{
  std::pair<int, int> release;
  sscanf (version, "isl-%d.%d", &release.first, &release.second);
  return release;
}

bool
check_isl ()
{
  const char *version = isl_version ();
  int length = strcspn (version, "\n");
  if (is_in_compiler (version))
    error ("polyopt: this compiler has an isl of its own (%.*s); build the "
           "plugin again with %<make TARGET_GCC=%> and this compiler",
           length, version);
  else if (release_of (version) < release_of (BUILT_WITH_ISL))
    error ("polyopt: this plugin was built with %s, and cannot use %.*s",
           BUILT_WITH_ISL, length, version);
  else
    return true;
  return false;
}

}
