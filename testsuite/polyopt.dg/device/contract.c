/* A device may fuse whenever the flag allows, whatever the host can do.  */

/* { dg-do link { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -ffp-contract=fast" } */
#include "product.h"

/* { dg-final { scan-offload {FP_CONTRACT ON} } } */
/* { dg-final { scan-ptx {fma\.rn\.f64} } } */
