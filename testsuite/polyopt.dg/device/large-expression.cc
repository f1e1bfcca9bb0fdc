/* An expression that outgrows the limit as its code is generated is no fault
   of the kernel's.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "../../programs/applications/element-hex-gather.cc"

/* { dg-final { scan-dump-not "fault: " } } */
