/* A product goes through shared memory, and only its result comes back.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "product.h"

/* { dg-final { device-ran product.h:10 } } */
/* { dg-final { mock-saw {launch 6 groups of 256} 1 } } */
/* { dg-final { mock-saw {copy in (65536|98304|196608)} 3 } } */
/* { dg-final { mock-saw {copy out 196608} 1 } } */
/* { dg-final { mock-saw {copy.*} 4 } } */
/* { dg-final { mock-saw {wait} 4 } } */
/* { dg-final { scan-ptx {\.shared.*st\.shared.*barrier\.sync} } } */
/* { dg-final { scan-ptx {mul\.rn\.f64} } } */
/* { dg-final { scan-ptx-not {fma} } } */
/* { dg-final { ptx-fits-registers } } */
/* { dg-final { same-output-as-plain } } */
