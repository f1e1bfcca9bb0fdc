/* The second call allocates nothing: the four are the two arrays, and the two
   images of one of them.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#define BEFORE
#define BETWEEN
#include "reuse.h"

/* { dg-final { device-ran reuse.h:10 } } */
/* { dg-final { mock-saw {call clCreateBuffer} 4 } } */
/* { dg-final { mock-saw {call clEnqueueMapBuffer} 2 } } */
/* { dg-final { device-survives-failures-of clEnqueueMapBuffer } } */
/* { dg-final { device-survives-aborts { end } } } */
/* { dg-final { same-output-as-plain } } */
