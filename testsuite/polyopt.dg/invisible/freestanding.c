/* Without a hosted library, a kernel calls no function of one.  */

/* { dg-do compile } */
/* { dg-additional-options "-ffreestanding -fplugin-arg-polyopt-force" } */

void
multiply (int n, double (*a)[n], double (*b)[n], double (*c)[n])
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      {
        c[i][j] = 0;
        for (int k = 0; k < n; k++)
          c[i][j] += a[i][k] * b[k][j];
      }
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { scan-assembler-not {alloc|\mfree\M|\mmem(set|cpy|move)\M} } } */
/* { dg-final { scan-assembler-not {@PLT|__cpu_} } } */
