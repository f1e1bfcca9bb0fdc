/* A distribution's flags do not reach the GPU.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-g -flto -fstack-protector-all -fcf-protection -fopenmp -save-temps" } */
/* { dg-additional-options "-Wl,--gc-sections" } */
#include "product.h"

/* { dg-final { device-ran product.h:10 } } */
/* { dg-final { ptx-fits-registers } } */
/* { dg-final { same-output-as-plain } } */
