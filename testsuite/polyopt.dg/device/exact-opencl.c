/* The device computes the same bits.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "exact.h"

/* { dg-final { device-ran exact.h:17 } } */
/* { dg-final { device-ran exact.h:31 } } */
/* { dg-final { same-output-as-plain } } */
