/* What libgomp would end the program for is found out first, or is done without it.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "failures.h"

/* { dg-final { device-ran failures.h:11 } } */
/* { dg-final { device-survives-failures { cuDevicePrimaryCtxRetain cuMemAlloc_v2 cuMemcpyHtoD_v2 cuLaunchKernel cuMemcpyDtoH_v2 } } } */
/* { dg-final { device-survives-aborts { 0 1 end-1 end } } } */
/* { dg-final { device-refused-with MOCK_INIT=34 "no suitable device" } } */
/* { dg-final { device-refused-with MOCK_CAPABILITY=61 "no suitable device" } } */
/* { dg-final { device-refused-with ACC_DEVICE_NUM=1 "no suitable device" } } */
/* { dg-final { device-refused-with ACC_DEVICE_TYPE=abacus "ACC_DEVICE_TYPE names another device" } } */
/* { dg-final { same-output-as-plain } } */
