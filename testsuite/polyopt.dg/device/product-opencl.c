/* A product goes through local tiles, and only its result comes back.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "product.h"

/* { dg-final { device-ran product.h:10 } } */
/* { dg-final { mock-saw {launch 6 groups of 256} 1 } } */
/* { dg-final { mock-saw {copy in (65536|98304|196608)} 3 } } */
/* { dg-final { mock-saw {copy out 196608} 1 } } */
/* { dg-final { mock-saw {copy.*} 4 } } */
/* { dg-final { scan-offload {local double.*local double.*barrier \(} } } */
/* { dg-final { global-loads-drop 8 } } */
/* { dg-final { same-output-as-plain } } */
