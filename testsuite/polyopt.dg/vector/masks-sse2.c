/* Without masked loads and stores, idle lanes use other memory.  */
/* { dg-do run } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-mno-avx" } */
#include "masks.c"

/* { dg-final { scan-dump "after vectorise" } } */
/* { dg-final { same-output-as-plain } } */
