/* A library to preload in front of OpenCL's.  It logs the calls, and makes one
   fail, or one command end abnormally.  With MOCK_NO_DOUBLES, devices have no
   double precision.  */

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <string.h>

#include "mock.h"

static void *
real_function (const char *name)
{
  return dlsym (dlopen ("libOpenCL.so.1", RTLD_NOW), name);
}

#define REAL(name) ((__typeof__ (name) *)real_function (#name))

/* Return FAILURE, or else what the real function NAME does.  */
#define FORWARD(failure, name, ...)                                           \
  (must_fail (#name) ? (failure) : REAL (name) (__VA_ARGS__))

#define STATUS(...) FORWARD (CL_OUT_OF_RESOURCES, __VA_ARGS__)
#define OBJECT(...) FORWARD (NULL, __VA_ARGS__)

/* Accept a command for QUEUE, and tell only its EVENT that it did not run.  */
static cl_int
abort_command (cl_command_queue queue, cl_event *event)
{
  if (!event)
    return CL_SUCCESS;
  cl_context context;
  REAL (clGetCommandQueueInfo)
  (queue, CL_QUEUE_CONTEXT, sizeof (cl_context), &context, NULL);
  *event = REAL (clCreateUserEvent) (context, NULL);
  return REAL (clSetUserEventStatus) (*event, CL_OUT_OF_RESOURCES);
}

EXPORT cl_int
clGetPlatformIDs (cl_uint num_entries, cl_platform_id *platforms,
                  cl_uint *num_platforms)
{
  return STATUS (clGetPlatformIDs, num_entries, platforms, num_platforms);
}

EXPORT cl_int
clGetDeviceIDs (cl_platform_id platform, cl_device_type type,
                cl_uint num_entries, cl_device_id *devices,
                cl_uint *num_devices)
{
  return STATUS (clGetDeviceIDs, platform, type, num_entries, devices,
                 num_devices);
}

EXPORT cl_int
clGetDeviceInfo (cl_device_id device, cl_device_info name, size_t size,
                 void *value, size_t *size_ret)
{
  cl_int status
      = STATUS (clGetDeviceInfo, device, name, size, value, size_ret);
  if (name == CL_DEVICE_DOUBLE_FP_CONFIG && setting ("MOCK_NO_DOUBLES", 0))
    memset (value, 0, size);
  return status;
}

EXPORT cl_context
clCreateContext (const cl_context_properties *properties, cl_uint num_devices,
                 const cl_device_id *devices,
                 void (*notify) (const char *, const void *, size_t, void *),
                 void *data, cl_int *errcode)
{
  return OBJECT (clCreateContext, properties, num_devices, devices, notify,
                 data, errcode);
}

EXPORT cl_command_queue
clCreateCommandQueue (cl_context context, cl_device_id device,
                      cl_command_queue_properties properties, cl_int *errcode)
{
  return OBJECT (clCreateCommandQueue, context, device, properties, errcode);
}

EXPORT cl_program
clCreateProgramWithSource (cl_context context, cl_uint count,
                           const char **strings, const size_t *lengths,
                           cl_int *errcode)
{
  return OBJECT (clCreateProgramWithSource, context, count, strings, lengths,
                 errcode);
}

EXPORT cl_int
clBuildProgram (cl_program program, cl_uint num_devices,
                const cl_device_id *device_list, const char *options,
                void (*notify) (cl_program, void *), void *data)
{
  return STATUS (clBuildProgram, program, num_devices, device_list, options,
                 notify, data);
}

EXPORT cl_int
clGetProgramBuildInfo (cl_program program, cl_device_id device,
                       cl_program_build_info name, size_t size, void *value,
                       size_t *size_ret)
{
  return STATUS (clGetProgramBuildInfo, program, device, name, size, value,
                 size_ret);
}

EXPORT cl_kernel
clCreateKernel (cl_program program, const char *name, cl_int *errcode)
{
  return OBJECT (clCreateKernel, program, name, errcode);
}

EXPORT cl_int
clGetKernelWorkGroupInfo (cl_kernel kernel, cl_device_id device,
                          cl_kernel_work_group_info name, size_t size,
                          void *value, size_t *size_ret)
{
  return STATUS (clGetKernelWorkGroupInfo, kernel, device, name, size, value,
                 size_ret);
}

EXPORT cl_int
clSetKernelArg (cl_kernel kernel, cl_uint index, size_t size,
                const void *value)
{
  return STATUS (clSetKernelArg, kernel, index, size, value);
}

EXPORT cl_mem
clCreateBuffer (cl_context context, cl_mem_flags flags, size_t size,
                void *host_ptr, cl_int *errcode)
{
  return OBJECT (clCreateBuffer, context, flags, size, host_ptr, errcode);
}

EXPORT void *
clEnqueueMapBuffer (cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                    cl_map_flags flags, size_t offset, size_t size,
                    cl_uint num, const cl_event *list, cl_event *event,
                    cl_int *errcode)
{
  return OBJECT (clEnqueueMapBuffer, queue, buffer, blocking, flags, offset,
                 size, num, list, event, errcode);
}

EXPORT cl_int
clReleaseMemObject (cl_mem memobj)
{
  return STATUS (clReleaseMemObject, memobj);
}

EXPORT cl_int
clEnqueueWriteBuffer (cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                      size_t offset, size_t size, const void *ptr, cl_uint num,
                      const cl_event *list, cl_event *event)
{
  note ("copy in %zu", size);
  if (must_abort ())
    return abort_command (queue, event);
  return STATUS (clEnqueueWriteBuffer, queue, buffer, blocking, offset, size,
                 ptr, num, list, event);
}

/* A read that fails may have written anything.  */
EXPORT cl_int
clEnqueueReadBuffer (cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                     size_t offset, size_t size, void *ptr, cl_uint num,
                     const cl_event *list, cl_event *event)
{
  note ("copy out %zu", size);
  memset (ptr, -1, size);
  if (must_abort ())
    return abort_command (queue, event);
  return STATUS (clEnqueueReadBuffer, queue, buffer, blocking, offset, size,
                 ptr, num, list, event);
}

EXPORT cl_int
clEnqueueNDRangeKernel (cl_command_queue queue, cl_kernel kernel, cl_uint dim,
                        const size_t *offset, const size_t *global,
                        const size_t *local, cl_uint num, const cl_event *list,
                        cl_event *event)
{
  note ("launch %zu groups of %zu",
        global[0] / local[0] * (global[1] / local[1]) * (global[2] / local[2]),
        local[0] * local[1] * local[2]);
  if (must_abort ())
    return abort_command (queue, event);
  return STATUS (clEnqueueNDRangeKernel, queue, kernel, dim, offset, global,
                 local, num, list, event);
}

EXPORT cl_int
clFinish (cl_command_queue queue)
{
  return STATUS (clFinish, queue);
}

EXPORT cl_int
clWaitForEvents (cl_uint num, const cl_event *list)
{
  return STATUS (clWaitForEvents, num, list);
}

EXPORT cl_int
clGetEventInfo (cl_event event, cl_event_info name, size_t size, void *value,
                size_t *size_ret)
{
  return STATUS (clGetEventInfo, event, name, size, value, size_ret);
}

EXPORT cl_int
clReleaseEvent (cl_event event)
{
  return STATUS (clReleaseEvent, event);
}
