/* The PTX needs no library.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "exact.h"

/* { dg-final { device-ran exact.h:17 } } */
/* { dg-final { device-ran exact.h:31 } } */
/* { dg-final { scan-ptx-not {\mcall} } } */
/* { dg-final { ptx-fits-registers } } */
/* { dg-final { same-output-as-plain } } */
