/* Usage: cublas dgemm|sgemm N

   Print the seconds that cuBLAS takes for a square product whose matrices are
   on the GPU.  The libraries are loaded at run time, so any version will do.
 */

#include <dlfcn.h>

#include "../programs/workloads/workload.h"

enum
{
  CALLS = 3
};

typedef int function ();

static void *libraries[2];

static function *
find (const char *name)
{
  void *address = NULL;
  for (int i = 0; i < 2 && !address; i++)
    address = libraries[i] ? dlsym (libraries[i], name) : NULL;
  if (address)
    return (function *)address;
  fprintf (stderr, "%s was not found\n", name);
  exit (EXIT_FAILURE);
}

static void
check (const char *name, int status)
{
  if (status == 0)
    return;
  fprintf (stderr, "%s failed with status %d\n", name, status);
  exit (EXIT_FAILURE);
}

/* The arguments must have just the types of the function's parameters.  */
#define CALL(name, ...) check (name, find (name) (__VA_ARGS__))

static void *
start (void)
{
  static const char *const names[] = { "libcublas.so.13", "libcublas.so.12",
                                       "libcublas.so.11", "libcublas.so" };
  libraries[0] = dlopen ("libcuda.so.1", RTLD_NOW);
  for (size_t i = 0; i < sizeof names / sizeof *names && !libraries[1]; i++)
    libraries[1] = dlopen (names[i], RTLD_NOW);
  int device;
  void *context, *handle;
  CALL ("cuInit", 0u);
  CALL ("cuDeviceGet", &device, 0);
  CALL ("cuDevicePrimaryCtxRetain", &context, device);
  CALL ("cuCtxSetCurrent", context);
  CALL ("cublasCreate_v2", &handle);
  return handle;
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    return 2;
  int is_double = argv[1][0] == 'd', n = atoi (argv[2]);
  size_t count = (size_t)n * n, size = is_double ? 8 : 4;
  void *handle = start (), *data = wl_alloc (count, size), *matrix[3];
  if (is_double)
    WL_FILL ((double *)data, count, -1, 1);
  else
    WL_FILL ((float *)data, count, -1, 1);
  for (int i = 0; i < 3; i++)
    {
      CALL ("cuMemAlloc_v2", &matrix[i], count * size);
      CALL ("cuMemcpyHtoD_v2", matrix[i], data, count * size);
    }

  void *one = is_double ? (void *)&(double){ 1 } : (void *)&(float){ 1 };
  const char *gemm = is_double ? "cublasDgemm_v2" : "cublasSgemm_v2";
  for (int call = 0; call < CALLS; call++)
    {
      wl_elapsed = 0;
      wl_start ();
      CALL (gemm, handle, 0, 0, n, n, n, one, matrix[0], n, matrix[1], n, one,
            matrix[2], n);
      CALL ("cuStreamSynchronize", NULL);
      wl_stop ();
    }
  printf ("seconds %.9f\n", wl_elapsed);
}
