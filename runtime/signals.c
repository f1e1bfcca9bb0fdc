/* Keeping the program's signal handlers from a device's driver.

   Drivers that are built on LLVM install their own.  Another thread of the
   program may change a handler at the same time, and that one must stay.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "signals.h"

#include <link.h>
#include <signal.h>
#include <stdint.h>

static struct sigaction saved[NSIG];

/* How many objects the program had loaded by itself.  */
static int own_objects;

/* A walk over the loaded objects, in their order, to the one with ADDRESS.  */
struct search
{
  uintptr_t address;
  int passed;
};

static int
holds_address (struct dl_phdr_info *object, size_t size, void *data)
{
  struct search *search = data;
  (void)size;
  for (int k = 0; k < object->dlpi_phnum; k++)
    if (object->dlpi_phdr[k].p_type == PT_LOAD
        && search->address - object->dlpi_addr - object->dlpi_phdr[k].p_vaddr
               < object->dlpi_phdr[k].p_memsz)
      return 1;
  search->passed++;
  return 0;
}

void
polyopt_save_handlers (void)
{
  struct search nowhere = { 0 };
  if (own_objects == 0 && !dl_iterate_phdr (holds_address, &nowhere))
    own_objects = nowhere.passed;
  for (int number = 1; number < NSIG; number++)
    sigaction (number, NULL, &saved[number]);
}

void
polyopt_restore_handlers (void)
{
  for (int number = 1; number < NSIG; number++)
    {
      struct sigaction now;
      if (sigaction (number, NULL, &now) != 0
          || now.sa_handler == saved[number].sa_handler)
        continue;
      struct search search = { (uintptr_t)now.sa_handler, 0 };
      if (dl_iterate_phdr (holds_address, &search)
          && search.passed >= own_objects)
        sigaction (number, &saved[number], NULL);
    }
}
