/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "invisible.h"

/* { dg-final { device-ran invisible.h:16 } } */
/* { dg-final { device-refused invisible.h:16 "may be shorter" } } */
/* { dg-final { device-refused invisible.h:23 "may be shorter" } } */
/* { dg-final { device-refused invisible.h:31 "exiting" } } */
/* { dg-final { same-output-as-plain } } */
