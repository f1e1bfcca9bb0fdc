/* The masks of AVX-512 are integers.  */
/* { dg-do compile } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fchecking -march=skylake-avx512 -mprefer-vector-width=512" } */
#include "widths.c"

/* { dg-final { scan-dump "after vectorise" } } */
/* { dg-final { scan-dump-not "invalid-kernel" } } */
