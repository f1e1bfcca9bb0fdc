/* Loading the library of a device's driver.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

#include "driver.h"

static pid_t first_process;

__attribute__ ((constructor (101))) static void
note_process (void)
{
  first_process = getpid ();
}

failure
polyopt_load_library (const char *name, void **library)
{
  /* The parent may have started the driver by itself.  */
  if (first_process && first_process != getpid ()
      && dlopen (name, RTLD_LAZY | RTLD_NOLOAD))
    return POLYOPT_FORKED;
  *library = dlopen (name, RTLD_NOW | RTLD_LOCAL);
  return NULL;
}

/* A program that loads the driver by itself may have pointers that are named
   after its functions.  */
static bool
is_variable (void *address)
{
  Dl_info object;
  void *entry = NULL;
  return dladdr1 (address, &object, &entry, RTLD_DL_SYMENT) && entry
         && ELF64_ST_TYPE (((const ElfW (Sym) *)entry)->st_info) == STT_OBJECT;
}

bool
polyopt_find_function (void *library, const char *name, void *slot)
{
  void *function = dlsym (RTLD_DEFAULT, name);
  if (!function || is_variable (function))
    function = library ? dlsym (library, name) : NULL;
  dlerror ();
  memcpy (slot, &function, sizeof function);
  return function != NULL;
}
