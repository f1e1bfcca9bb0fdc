/* Without -fopenmp, the error names it.  */

/* { dg-additional-options "-fplugin-arg-polyopt-parallel=openmp" } */

int unused;

/* { dg-error "'parallel=openmp' needs '-fopenmp'" "" { target *-*-* } 0 } */
/* { dg-prune-output "failed to initialize plugin" } */
