/* The error names what is missing.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */

int unused;

/* { dg-error "needs exactly one of .-fopenacc. and .-fopenmp." "" { target *-*-* } 0 } */
