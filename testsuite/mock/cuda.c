/* A libcuda.so.1 with one GPU, whose memory is the host's.

   It logs copies and launches, and can make one of polyopt's own calls fail,
   or one of its commands fail after the call has returned.  It runs the PTX of
   polyopt's functions, and skips all others.  MOCK_CAPABILITY is the compute
   capability, times ten, and MOCK_INIT is what cuInit returns.  */

#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

#include "grid.h"
#include "mock.h"

enum
{
  SUCCESS,
  INVALID_VALUE,
  OUT_OF_MEMORY,
  NOT_INITIALIZED,
  INVALID_CONTEXT = 201,
  NOT_FOUND = 500,
  UNKNOWN = 999,

  ATTRIBUTE_BUFFER_ID = 7,
  MAX_BLOCKS = 65535,
  MAX_THREADS = 1024
};

struct allocation
{
  struct allocation *next;
  size_t bytes;
  char *memory;
  uint64_t id;
};

struct function
{
  const struct translated *entry; /* Null for the program's own.  */
};

static char the_context;
static _Thread_local void *current_context;
static struct allocation *allocations, *pinned;

/* The process that the driver serves.  */
static pid_t owner;

/* What every wait for the device will report from now on.  */
static int late_error;

/* Devices.  */

EXPORT int
cuInit (void)
{
  owner = owner ? owner : getpid ();
  return setting ("MOCK_INIT", SUCCESS);
}

EXPORT int
cuDeviceGetCount (int *count)
{
  *count = 1;
  return SUCCESS;
}

EXPORT int
cuDeviceGet (int *device, int number)
{
  *device = number;
  return number == 0 ? SUCCESS : INVALID_VALUE;
}

EXPORT int
cuDeviceGetAttribute (int *value, int attribute)
{
  int capability = setting ("MOCK_CAPABILITY", 80);
  const int values[] = {
    [1] = MAX_THREADS,      /* In a block.  */
    [10] = 32,              /* In a warp.  */
    [12] = 65536,           /* Registers in a block.  */
    [13] = 1000000,         /* The clock, in kHz.  */
    [16] = 4,               /* Multiprocessors.  */
    [39] = 2048,            /* Threads in each.  */
    [41] = true,            /* Unified addressing.  */
    [75] = capability / 10, /* Major.  */
    [76] = capability % 10, /* Minor.  */
    [82] = 65536,           /* Registers in a multiprocessor.  */
  };
  *value = attribute * sizeof *value < sizeof values ? values[attribute] : 0;
  return SUCCESS;
}

EXPORT int
cuDeviceGetName (char *name, int room)
{
  snprintf (name, room, "mock");
  return SUCCESS;
}

EXPORT int
cuDriverGetVersion (int *version)
{
  *version = 12000;
  return SUCCESS;
}

/* Contexts.  */

EXPORT int
cuCtxCreate_v2 (void **context)
{
  *context = current_context = &the_context;
  return SUCCESS;
}

EXPORT int
cuDevicePrimaryCtxRetain (void **context)
{
  *context = &the_context;
  return must_fail (__func__) ? OUT_OF_MEMORY : SUCCESS;
}

EXPORT int
cuCtxGetCurrent (void **context)
{
  *context = current_context;
  return SUCCESS;
}

EXPORT int
cuCtxSetCurrent (void *context)
{
  current_context = context;
  return SUCCESS;
}

EXPORT int
cuCtxPushCurrent_v2 (void *context)
{
  return cuCtxSetCurrent (context);
}

EXPORT int
cuCtxGetDevice (int *device)
{
  *device = 0;
  if (owner != getpid ())
    return NOT_INITIALIZED;
  if (late_error)
    return late_error;
  return current_context ? SUCCESS : INVALID_CONTEXT;
}

/* Memory.  */

/* Whether the call that returns to CALLER is libpolyopt's.  */
static bool
is_polyopts (const void *caller)
{
  Dl_info info;
  return dladdr (caller, &info) && !strstr (info.dli_fname, "libgomp");
}

#define FAILS()                                                               \
  (is_polyopts (__builtin_return_address (0)) && must_fail (__func__))

/* Return the link to the allocation in LIST that holds BYTES at ADDRESS, or to
   its end.  */
static struct allocation **
find_in (struct allocation **list, const char *address, size_t bytes)
{
  while (*list
         && (address < (*list)->memory
             || address + bytes > (*list)->memory + (*list)->bytes))
    list = &(*list)->next;
  return list;
}

static struct allocation **
find_allocation (const char *address, size_t bytes)
{
  return find_in (&allocations, address, bytes);
}

static int
allocate (struct allocation **list, void **memory, size_t bytes)
{
  static uint64_t count;
  struct allocation *a = malloc (sizeof *a);
  *a = (struct allocation){ *list, bytes, malloc (bytes), ++count };
  *list = a;
  *memory = memset (a->memory, -1, bytes);
  return SUCCESS;
}

static int
release (struct allocation **list, const char *memory)
{
  struct allocation **link = find_in (list, memory, 1), *a = *link;
  require (a && a->memory == memory, "an invalid release");
  *link = a->next;
  free (a->memory);
  free (a);
  return SUCCESS;
}

EXPORT int
cuMemAlloc_v2 (void **memory, size_t bytes)
{
  return !current_context || FAILS () ? OUT_OF_MEMORY
                                      : allocate (&allocations, memory, bytes);
}

EXPORT int
cuMemFree_v2 (char *memory)
{
  return release (&allocations, memory);
}

EXPORT int
cuMemAllocHost_v2 (void **memory, size_t bytes)
{
  return !current_context || FAILS () ? OUT_OF_MEMORY
                                      : allocate (&pinned, memory, bytes);
}

EXPORT int
cuMemFreeHost (char *memory)
{
  return release (&pinned, memory);
}

EXPORT int
cuCtxDestroy_v2 (void)
{
  while (allocations)
    release (&allocations, allocations->memory);
  while (pinned)
    release (&pinned, pinned->memory);
  return SUCCESS;
}

EXPORT int
cuPointerGetAttribute (uint64_t *id, int attribute, const char *address)
{
  const struct allocation *a = *find_allocation (address, 1);
  require (attribute == ATTRIBUTE_BUFFER_ID, "an unknown attribute");
  if (!a || FAILS ())
    return INVALID_VALUE;
  *id = a->id;
  return SUCCESS;
}

EXPORT int
cuMemGetAddressRange_v2 (void **base, size_t *bytes, const char *address)
{
  const struct allocation *a = *find_allocation (address, 1);
  if (!a)
    return NOT_FOUND;
  *base = a->memory;
  *bytes = a->bytes;
  return SUCCESS;
}

static void *
global_memory (uint64_t address, size_t bytes)
{
  char *memory = (char *)(uintptr_t)address;
  require (address % bytes == 0 && *find_allocation (memory, bytes),
           "an invalid access to global memory");
  return memory;
}

EXPORT int
cuMemcpyHtoD_v2 (void *to, const void *from, size_t bytes)
{
  require (*find_allocation (to, bytes), "an invalid copy");
  if (is_polyopts (__builtin_return_address (0)))
    note ("copy in %zu", bytes);
  if (FAILS ())
    return INVALID_VALUE;
  if (is_polyopts (__builtin_return_address (0)) && must_abort ())
    late_error = UNKNOWN;
  else
    memcpy (to, from, bytes);
  return SUCCESS;
}

EXPORT int
cuMemcpyHtoDAsync_v2 (void *to, const void *from, size_t bytes)
{
  require (*find_allocation (to, bytes), "an invalid copy");
  if (FAILS ())
    return INVALID_VALUE;
  memcpy (to, from, bytes);
  return SUCCESS;
}

EXPORT int
cuStreamSynchronize (void)
{
  if (is_polyopts (__builtin_return_address (0)))
    note ("wait");
  return late_error;
}

EXPORT int
cuMemcpyDtoH_v2 (void *to, const void *from, size_t bytes)
{
  require (*find_allocation (from, bytes), "an invalid copy");
  if (is_polyopts (__builtin_return_address (0)))
    note ("copy out %zu", bytes);
  if (*find_in (&pinned, to, bytes))
    note ("to pinned memory");
  memset (to, -1, bytes);
  if (FAILS ())
    return INVALID_VALUE;
  memcpy (to, from, bytes);
  return SUCCESS;
}

/* Modules.  A module is the text of its PTX, and so is what links it.  */

EXPORT int
cuLinkCreate_v2 (unsigned n_options, void *options, void *values, char ***link)
{
  (void)n_options, (void)options, (void)values;
  *link = malloc (sizeof **link);
  **link = strdup ("");
  return SUCCESS;
}

EXPORT int
cuLinkAddData_v2 (char **link, int type, const char *ptx)
{
  (void)type;
  char *old = *link;
  int length = asprintf (link, "%s%s", old, ptx);
  free (old);
  return length < 0 ? OUT_OF_MEMORY : SUCCESS;
}

EXPORT int
cuLinkComplete (char **link, char **image)
{
  *image = *link;
  return SUCCESS;
}

EXPORT int
cuModuleLoadData (char **module, char *image)
{
  *module = image;
  return SUCCESS;
}

EXPORT int
cuModuleGetGlobal_v2 (void)
{
  return NOT_FOUND;
}

EXPORT int
cuModuleGetFunction (struct function **function, const char *module,
                     const char *name)
{
  char heading[strlen (name) + sizeof ".entry  ("];
  sprintf (heading, ".entry %s (", name);
  if (!strstr (module, heading))
    return NOT_FOUND;
  *function = malloc (sizeof **function);
  (*function)->entry
      = strstr (name, "polyopt_") == name ? translate (module, name) : NULL;
  return SUCCESS;
}

EXPORT int
cuFuncGetAttribute (int *value, int attribute)
{
  *value = attribute == 0 ? MAX_THREADS : 32;
  return SUCCESS;
}

EXPORT int
cuLaunchKernel (const struct function *function, unsigned blocks,
                unsigned blocks_y, unsigned blocks_z, unsigned threads,
                unsigned threads_y, unsigned threads_z, unsigned shared_bytes,
                void *stream, void **arguments)
{
  (void)shared_bytes, (void)stream;
  if (!current_context || blocks_y > MAX_BLOCKS || blocks_z > MAX_BLOCKS
      || threads * threads_y * threads_z > MAX_THREADS)
    return INVALID_VALUE;
  if (!function->entry)
    {
      note ("launch of the program's own");
      return SUCCESS;
    }
  note ("launch %u groups of %u", blocks * blocks_y * blocks_z,
        threads * threads_y * threads_z);
  if (FAILS ())
    return INVALID_VALUE;
  if (must_abort ())
    late_error = UNKNOWN;
  if (!late_error)
    run_grid (function->entry, (unsigned[]){ blocks, blocks_y, blocks_z },
              (unsigned[]){ threads, threads_y, threads_z }, arguments,
              global_memory);
  return SUCCESS;
}

#define CONSTANT(name, result)                                                \
  EXPORT int name (void) { return result; }
#include "cuda-rest.def"
