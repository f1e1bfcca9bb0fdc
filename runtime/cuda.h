/* NVIDIA's driver library, and the GPU that libgomp uses.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_CUDA_H
#define POLYOPT_CUDA_H

#include "driver.h"

/* Each function returns 0 for success.  Memory on the device is given as a
   pointer, which is as wide as its address.  */
struct cuda
{
  int (*cuInit) (unsigned flags);
  int (*cuDeviceGet) (int *device, int number);
  int (*cuDeviceGetAttribute) (int *value, int attribute, int device);
  int (*cuDevicePrimaryCtxRetain) (void **context, int device);
  int (*cuCtxGetCurrent) (void **context);
  int (*cuCtxSetCurrent) (void *context);
  int (*cuMemAlloc_v2) (void **memory, size_t bytes);
  int (*cuMemFree_v2) (void *memory);
  int (*cuMemAllocHost_v2) (void **memory, size_t bytes);
  int (*cuMemFreeHost) (void *memory);
  int (*cuPointerGetAttribute) (void *value, int attribute, void *memory);
  int (*cuMemcpyHtoD_v2) (void *to, const void *from, size_t bytes);
  int (*cuMemcpyHtoDAsync_v2) (void *to, const void *from, size_t bytes,
                               void *stream);
  int (*cuMemcpyDtoH_v2) (void *to, const void *from, size_t bytes);
  int (*cuLaunchKernel) (void *function, unsigned blocks_x, unsigned blocks_y,
                         unsigned blocks_z, unsigned threads_x,
                         unsigned threads_y, unsigned threads_z,
                         unsigned shared_bytes, void *stream,
                         void **parameters, void **extra);
  int (*cuStreamSynchronize) (void *stream);
};

/* Load the library and fill in CUDA, if libgomp has a GPU.  */
failure polyopt_cuda_start (struct cuda *cuda);

/* Have libgomp and the driver use that GPU for this thread.  */
failure polyopt_cuda_attach (const struct cuda *cuda);

#endif
