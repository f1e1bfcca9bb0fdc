/* NVIDIA's driver library, and the GPU that libgomp uses.

   libgomp ends the program when anything goes wrong, so whatever can be is
   first asked of the driver, which only returns an error.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "cuda.h"

#include <stdlib.h>
#include <strings.h>

#include "gomp-exit.h"
#include "gomp.h"

enum
{
  ATTRIBUTE_MAJOR = 75,
  ATTRIBUTE_MINOR = 76,

  /* That of the PTX which the specs file asks for.  */
  LEAST_CAPABILITY = 75
};

static const char no_gpu[] = "no suitable device";

static failure
load_library (struct cuda *cuda)
{
  void *library;
  failure failed = polyopt_load_library ("libcuda.so.1", &library);
  if (failed)
    return failed;
#define FIND(name) polyopt_find_function (library, #name, &cuda->name)
  return FIND (cuInit) && FIND (cuDeviceGet) && FIND (cuDeviceGetAttribute)
                 && FIND (cuDevicePrimaryCtxRetain) && FIND (cuCtxGetCurrent)
                 && FIND (cuCtxSetCurrent) && FIND (cuMemAlloc_v2)
                 && FIND (cuMemFree_v2) && FIND (cuMemAllocHost_v2)
                 && FIND (cuMemFreeHost) && FIND (cuPointerGetAttribute)
                 && FIND (cuMemcpyHtoD_v2) && FIND (cuMemcpyHtoDAsync_v2)
                 && FIND (cuMemcpyDtoH_v2) && FIND (cuLaunchKernel)
                 && FIND (cuStreamSynchronize)
             ? NULL
             : "no CUDA driver";
#undef FIND
}

failure
polyopt_cuda_start (struct cuda *cuda)
{
  const char *type = getenv ("ACC_DEVICE_TYPE");
  if (type && strcasecmp (type, "nvidia") != 0)
    return "ACC_DEVICE_TYPE names another device";
  failure failed = load_library (cuda);
  if (failed)
    return failed;
  if (cuda->cuInit (0))
    return no_gpu;
  int count = polyopt_gomp_find_gpus ();
  const char *number = getenv ("ACC_DEVICE_NUM");
  return count > (number ? atoi (number) : 0) ? NULL : no_gpu;
}

/* Make current a context on the GPU that libgomp has chosen.  libgomp takes it
   over, if it has none yet.  */
static failure
enter_context (const struct cuda *cuda)
{
  int device, major, minor;
  void *context;
  if (cuda->cuDeviceGet (&device, acc_get_device_num (acc_device_nvidia))
      || cuda->cuDeviceGetAttribute (&major, ATTRIBUTE_MAJOR, device)
      || cuda->cuDeviceGetAttribute (&minor, ATTRIBUTE_MINOR, device)
      || major * 10 + minor < LEAST_CAPABILITY)
    return no_gpu;
  return cuda->cuDevicePrimaryCtxRetain (&context, device)
                 || cuda->cuCtxSetCurrent (context)
             ? "the device cannot be opened"
             : NULL;
}

failure
polyopt_cuda_attach (const struct cuda *cuda)
{
  if (acc_get_device_type () != acc_device_nvidia)
    return "the program has chosen another device";
  if (!acc_get_current_cuda_context ())
    {
      failure failed = enter_context (cuda);
      if (failed)
        return failed;

      /* Unlike acc_init, this accepts a device that OpenMP has started.  */
      acc_set_device_type (acc_device_nvidia);
    }
  void *context = acc_get_current_cuda_context ();
  return !context || cuda->cuCtxSetCurrent (context)
             ? "the device cannot be opened"
             : NULL;
}
