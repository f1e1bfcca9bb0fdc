/* The arrays stay on the device through all the steps.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "stencil.h"

/* { dg-final { device-ran stencil.h:10 } } */
/* { dg-final { mock-saw {copy in \d+} 2 } } */
/* { dg-final { mock-saw {copy out 7592} 2 } } */
/* { dg-final { mock-saw {copy out \d+} 2 } } */
/* { dg-final { mock-saw {launch 6 groups of 128} 20 } } */
/* { dg-final { mock-saw {launch.*} 20 } } */
/* { dg-final { same-output-as-plain } } */
