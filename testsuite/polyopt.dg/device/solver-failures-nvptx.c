/* A failure in any iteration of a solver loses nothing.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "solver-failures.h"

/* { dg-final { device-ran solver-failures.h:22 } } */
/* { dg-final { mock-saw {copy out 1} 2 } } */
/* { dg-final { device-survives-failures {} } } */
/* { dg-final { device-survives-aborts { 0 3 6 7 end-3 end } } } */
/* { dg-final { same-output-as-plain } } */
