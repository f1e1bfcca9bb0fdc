/* The OpenCL library, and the device that is chosen from it.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_OPENCL_H
#define POLYOPT_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include "driver.h"

/* It all lasts as long as the process.  */
struct opencl
{
#define FUNCTION(name) __typeof__ (name) *(name);
#include "opencl.def"
#undef FUNCTION

  cl_device_id device;
  cl_context context;
  cl_command_queue queue;

  /* What the device offers.  */
  cl_device_fp_config floats, doubles;
  cl_ulong local_bytes, buffer_bytes;
  size_t items[POLYOPT_MAX_DIMS];
};

/* Load the library and fill in CL.  */
failure polyopt_opencl_start (struct opencl *cl);

#endif
