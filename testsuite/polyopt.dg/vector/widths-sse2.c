/* SSE2 has short vectors, and lacks many operations.  */
/* { dg-do run } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-mno-avx" } */
#include "widths.c"

/* { dg-final { scan-dump "after vectorise" } } */
/* { dg-final { same-output-as-plain } } */
