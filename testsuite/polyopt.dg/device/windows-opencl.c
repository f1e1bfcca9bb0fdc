/* Large windows get tiles with halos, and a work-item has four rows.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "windows.h"

/* { dg-final { device-ran windows.h:14 } } */
/* { dg-final { device-ran windows.h:28 } } */
/* { dg-final { device-ran windows.h:38 } } */
/* { dg-final { device-ran windows.h:47 } } */
/* { dg-final { scan-offload {local float \w+\[720\].*\[665\].*\[148\]} } { target gcc12 } } */
/* { dg-final { mock-saw {launch 48 groups of 128} 1 } } */
/* { dg-final { clean-under-oclgrind } } */
/* { dg-final { same-output-as-plain } } */
