/* The error names the package, or the option, that would give PTX.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fopenacc -foffload=disable" } */

int unused;

/* { dg-error "needs .-foffload=nvptx-none|install .gcc-\\d+-offload-nvptx" "" { target *-*-* } 0 } */
