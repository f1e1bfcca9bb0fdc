/* An unknown argument is an error, with a hint if it is near a known one.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-forse" } */
/* { dg-additional-options "-fplugin-arg-polyopt-zzzzzz" } */

int unused;

/* { dg-error "unknown argument .-fplugin-arg-polyopt-forse.; did you mean .force." "" { target *-*-* } 0 } */
/* { dg-error "unknown argument .-fplugin-arg-polyopt-zzzzzz" "" { target *-*-* } 0 } */
/* { dg-prune-output "failed to initialize plugin" } */
