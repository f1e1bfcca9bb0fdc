/* No failure loses anything.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "failures.h"

/* { dg-final { device-ran failures.h:11 } } */
/* { dg-final { device-survives-failures { clGetPlatformIDs clGetDeviceIDs clGetDeviceInfo clCreateContext clCreateCommandQueue clCreateProgramWithSource clBuildProgram clCreateKernel clGetKernelWorkGroupInfo clCreateBuffer clEnqueueWriteBuffer clSetKernelArg clEnqueueNDRangeKernel clFinish clWaitForEvents clGetEventInfo clReleaseEvent clEnqueueReadBuffer } } } */
/* { dg-final { device-refused-with MOCK_NO_DOUBLES=1 "the device has no double precision" } } */
/* { dg-final { device-refused-with OCL_ICD_VENDORS=/nowhere "no platform" } } */
/* { dg-final { device-refused-with POLYOPT_DEVICE=abacus "no suitable device" } } */
/* { dg-final { device-refused-with POLYOPT_DEVICE=none "POLYOPT_DEVICE is none" } } */
/* { dg-final { same-output-as-plain } } */
