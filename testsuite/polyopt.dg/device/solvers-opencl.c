/* Without `force', a whole solver is one session.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fassociative-math -fno-signed-zeros -fno-trapping-math" } */
#include "solvers.h"

/* { dg-final { device-ran solvers.h:33 } } */
/* { dg-final { device-ran {solvers.h:9[46]} } } */
/* { dg-final { device-ran solvers.h:109 } } */
/* { dg-final { device-refused {solvers.h:9[46]} "too little work last time" } } */
/* { dg-final { copies-once { jacobi 2 2 20 dense 5 4 4 sparse 7 4 4 } } } */
/* { dg-final { same-output-as-plain } } */
