/* Integers, flags and extrema are reduced on the whole grid.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "reductions.h"

/* { dg-final { scan-dump-times {reduction in S} 5 } } */
/* { dg-final { device-ran reductions.h:18 } } */
/* { dg-final { device-ran reductions.h:32 } } */
/* { dg-final { device-ran reductions.h:43 } } */
/* { dg-final { device-ran reductions.h:56 } } */
/* { dg-final { mock-saw {launch 64 groups of 256} 3 } } */
/* { dg-final { same-output-as-plain } } */
