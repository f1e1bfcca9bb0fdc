/* A dump that cannot be written is an error.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-dump=missing/test.dump" } */

int unused;

/* { dg-error "cannot write the dump .missing/test.dump" "" { target *-*-* } 0 } */
/* { dg-prune-output "failed to initialize plugin" } */
