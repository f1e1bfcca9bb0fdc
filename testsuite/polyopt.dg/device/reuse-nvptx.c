/* The second call allocates nothing: the five are the two arrays, the two
   images of one of them, and the witness of the context.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-set-target-env-var POLYOPT_DEVICE_TIMES 1 } */
#define BEFORE
#define BETWEEN
#include "reuse.h"

/* { dg-output {nvptx: open \d+ ns, allocate \d+ ns, in \d+ ns for 327680 bytes, kernels \d+ ns for 1 launches, out \d+ ns for 163840 bytes} } */
/* { dg-final { device-ran reuse.h:10 } } */
/* { dg-final { mock-saw {call cuMemAlloc.*} 5 } } */
/* { dg-final { mock-saw {to pinned memory} 2 } } */
/* { dg-final { device-survives-failures-of { cuMemAllocHost_v2 cuPointerGetAttribute } } } */
/* { dg-final { same-output-as-plain } } */
