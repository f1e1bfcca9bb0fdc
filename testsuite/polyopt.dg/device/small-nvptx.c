/* Too little work goes to the host's kernel.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
#include "product.h"

/* { dg-final { device-refused product.h:10 "too little work" } } */
/* { dg-final { kernel-ran product.h:10 } } */
/* { dg-final { mock-saw {.*} 0 } } */
/* { dg-final { same-output-as-plain } } */
