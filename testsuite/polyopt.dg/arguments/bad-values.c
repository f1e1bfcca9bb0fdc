/* Each bad value is reported.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force=yes" } */
/* { dg-additional-options "-fplugin-arg-polyopt-max-operations=0" } */
/* { dg-additional-options "-fplugin-arg-polyopt-dump" } */

int unused;

/* { dg-error "force. takes no value" "" { target *-*-* } 0 } */
/* { dg-error "max-operations. takes a positive integer" "" { target *-*-* } 0 } */
/* { dg-error "dump. takes a file name" "" { target *-*-* } 0 } */
/* { dg-prune-output "failed to initialize plugin" } */
