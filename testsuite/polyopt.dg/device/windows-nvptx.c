/* Large windows get tiles with halos, and a work-item has four rows.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "windows.h"

/* { dg-final { device-ran windows.h:14 } } */
/* { dg-final { device-ran windows.h:28 } } */
/* { dg-final { device-ran windows.h:38 } } */
/* { dg-final { device-ran windows.h:47 } } */
/* { dg-final { scan-ptx {tiles\[2880\]} } } */
/* { dg-final { scan-ptx {ld\.global\.nc\.f32} } } */
/* { dg-final { scan-ptx-not {\mv(add|sub)\.} } } */
/* { dg-final { ptx-fits-registers } } */
/* { dg-final { same-output-as-plain } } */
