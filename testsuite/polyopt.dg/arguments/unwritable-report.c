/* A report that cannot be written is an error.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-report=missing/report" } */

int unused;

/* { dg-error "cannot write the report .missing/report.: No such file" "" { target *-*-* } 0 } */
/* { dg-prune-output "failed to initialize plugin" } */
