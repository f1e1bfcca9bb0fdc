/* Running PTX on the host, as a GPU would.

   The blocks run last first.  The threads of each take turns from barrier to
   barrier, also last first.  Registers and shared memory start as rubbish.  */

#include "grid.h"

#include <dlfcn.h>
#include <limits.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mock.h"

/* The translator is beside this library.  */
static void *
load_translation (const char *module)
{
  Dl_info self;
  char *command = NULL, path[PATH_MAX];
  int ptx = memfd_create ("ptx", 0);
  require (dprintf (ptx, "%s", module) > 0 && dladdr (load_translation, &self)
               && asprintf (&command,
                            "\"$(dirname '%s')\"/ptx-to-library /dev/fd/%d",
                            self.dli_fname, ptx)
                      > 0,
           "the PTX cannot be saved");
  FILE *translator = popen (command, "r");
  require (translator && fgets (path, sizeof path, translator),
           "the PTX cannot be translated");
  pclose (translator);
  free (command);
  close (ptx);
  return dlopen (path, RTLD_NOW);
}

const struct translated *
translate (const char *module, const char *name)
{
  static const char *last_module;
  static void *library;
  if (module != last_module)
    library = load_translation (last_module = module);
  const struct translated *entry = library ? dlsym (library, name) : NULL;
  require (entry, "an entry is missing");
  return entry;
}

static char *tiles;
static size_t tile_bytes;

static void *
shared_memory (uint64_t address, size_t bytes)
{
  require (address % bytes == 0 && address < tile_bytes
               && address + bytes <= tile_bytes,
           "an invalid access to shared memory");
  return tiles + address;
}

static size_t
volume (const unsigned *sizes)
{
  return (size_t)sizes[0] * sizes[1] * sizes[2];
}

/* Set POINT to the one with NUMBER in a box of SIZES.  */
static void
locate (unsigned *point, size_t number, const unsigned *sizes)
{
  for (int dim = 0; dim < 3; number /= sizes[dim++])
    point[dim] = number % sizes[dim];
}

static void
run_block (const struct translated *entry, const unsigned *sizes,
           uint64_t *registers, struct place *place)
{
  unsigned threads = volume (sizes);
  int barrier = 0, next = 0;
  do
    for (unsigned thread = threads; thread-- > 0;)
      {
        locate (place->thread, thread, sizes);
        int reached = entry->run (registers + thread * entry->registers, place,
                                  barrier);
        require (thread == threads - 1 || reached == next,
                 "threads have reached different barriers");
        next = reached;
      }
  while ((barrier = next));
}

void
run_grid (const struct translated *entry, const unsigned *blocks,
          const unsigned *threads, void **parameters, address_space *global)
{
  size_t register_bytes
      = volume (threads) * entry->registers * sizeof (uint64_t);
  uint64_t *registers = malloc (register_bytes);
  tile_bytes = entry->shared_bytes;
  tiles = malloc (tile_bytes + 1);
  for (size_t block = volume (blocks); block-- > 0;)
    {
      struct place place
          = { parameters, .global = global, .shared = shared_memory };
      locate (place.block, block, blocks);
      memset (registers, 0xa5, register_bytes);
      memset (tiles, -1, tile_bytes);
      run_block (entry, threads, registers, &place);
    }
  free (registers);
  free (tiles);
}
