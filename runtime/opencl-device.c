/* Loading OpenCL, and choosing a device.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "opencl.h"

#include <stdlib.h>
#include <string.h>

enum
{
  MAX_PLATFORMS = 16,
  MAX_DEVICES = 64,
  MAX_NAME = 256,
  MAX_WORK_DIMS = 16
};

static failure
load_library (struct opencl *cl)
{
  void *loader;
  failure failed = polyopt_load_library ("libOpenCL.so.1", &loader);
  if (failed)
    return failed;
  bool is_whole = true;
#define FUNCTION(name)                                                        \
  is_whole &= polyopt_find_function (loader, #name, &cl->name);
#include "opencl.def"
#undef FUNCTION
  return is_whole ? NULL : "no OpenCL library";
}

#define QUERY(cl, device, what, result)                                       \
  ((cl)->clGetDeviceInfo (device, what, sizeof (result), &(result), NULL)     \
   == CL_SUCCESS)

/* Return how well DEVICE answers WISH, the value of POLYOPT_DEVICE, or 0 if it
   does not.  Of two GPUs, the one with its own memory is better.  */
static int
rate_device (const struct opencl *cl, cl_device_id device, const char *wish)
{
  cl_device_type type;
  cl_bool is_available, has_compiler, is_little_endian, is_integrated;
  char name[MAX_NAME];
  if (!QUERY (cl, device, CL_DEVICE_TYPE, type)
      || !QUERY (cl, device, CL_DEVICE_NAME, name)
      || !QUERY (cl, device, CL_DEVICE_AVAILABLE, is_available)
      || !QUERY (cl, device, CL_DEVICE_COMPILER_AVAILABLE, has_compiler)
      || !QUERY (cl, device, CL_DEVICE_ENDIAN_LITTLE, is_little_endian)
      || !QUERY (cl, device, CL_DEVICE_HOST_UNIFIED_MEMORY, is_integrated)
      || !is_available || !has_compiler
      || !is_little_endian != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__))
    return 0;

  int as_gpu = type & CL_DEVICE_TYPE_GPU ? 1 + !is_integrated : 0;
  if (!wish || !*wish || strcmp (wish, "gpu") == 0)
    return as_gpu;
  if (strcmp (wish, "cpu") == 0)
    return type & CL_DEVICE_TYPE_CPU ? 3 : as_gpu;
  return strcasestr (name, wish) != NULL;
}

static failure
choose_device (struct opencl *cl, const char *wish)
{
  cl_platform_id platforms[MAX_PLATFORMS];
  cl_uint n_platforms = 0;
  if (cl->clGetPlatformIDs (MAX_PLATFORMS, platforms, &n_platforms)
          != CL_SUCCESS
      || n_platforms == 0)
    return "no platform";

  int best = 0;
  for (int p = 0; p < least (n_platforms, MAX_PLATFORMS); p++)
    {
      cl_device_id devices[MAX_DEVICES];
      cl_uint n_devices = 0;
      if (cl->clGetDeviceIDs (platforms[p], CL_DEVICE_TYPE_ALL, MAX_DEVICES,
                              devices, &n_devices)
          != CL_SUCCESS)
        continue;
      for (int d = 0; d < least (n_devices, MAX_DEVICES); d++)
        {
          int rating = rate_device (cl, devices[d], wish);
          if (rating > best)
            best = rating, cl->device = devices[d];
        }
    }
  return best ? NULL : "no suitable device";
}

static failure
read_limits (struct opencl *cl)
{
  size_t items[MAX_WORK_DIMS];
  if (!QUERY (cl, cl->device, CL_DEVICE_DOUBLE_FP_CONFIG, cl->doubles))
    cl->doubles = 0;
  if (!QUERY (cl, cl->device, CL_DEVICE_SINGLE_FP_CONFIG, cl->floats)
      || !QUERY (cl, cl->device, CL_DEVICE_LOCAL_MEM_SIZE, cl->local_bytes)
      || !QUERY (cl, cl->device, CL_DEVICE_MAX_MEM_ALLOC_SIZE,
                 cl->buffer_bytes)
      || !QUERY (cl, cl->device, CL_DEVICE_MAX_WORK_ITEM_SIZES, items))
    return "the device does not tell its limits";
  memcpy (cl->items, items, sizeof cl->items);
  return NULL;
}

static failure
connect_device (struct opencl *cl)
{
  cl->context = cl->clCreateContext (NULL, 1, &cl->device, NULL, NULL, NULL);
  if (cl->context)
    cl->queue = cl->clCreateCommandQueue (cl->context, cl->device, 0, NULL);
  return cl->queue ? NULL : "the device cannot be opened";
}

failure
polyopt_opencl_start (struct opencl *cl)
{
  const char *wish = getenv ("POLYOPT_DEVICE");
  failure failed = load_library (cl);
  failed = failed ? failed : choose_device (cl, wish);
  failed = failed ? failed : read_limits (cl);
  return failed ? failed : connect_device (cl);
}
