/* Objects built with and without -fopenmp link, with it or without.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-sources other.inc } */

int a[40][40];

void negate (int n, int (*a)[40]);

__attribute__ ((noipa)) void
twice (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      a[i][j] *= 2;
}

int
main (void)
{
  a[3][5] = 7;
  twice (40);
  negate (40, a);
#if defined _OPENMP && defined OWN_TARGET
#pragma omp target if (0)
#endif
  a[3][5]++;
  return a[3][5] != -13;
}

/* { dg-final { device-ran nest } } */
/* { dg-final { links-apart other.inc -fopenmp {} -fopenmp } } */
/* { dg-final { links-apart other.inc {} -fopenmp {} } } */
/* { dg-final { links-apart other.inc {-fopenmp -flto -DOWN_TARGET} -flto {-fopenmp -flto} } } */
