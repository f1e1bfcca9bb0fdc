/* A step is not inlined if it has very many calls outside the solver's loop. */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */

#define FOUR(code) code code code code

void
step (int n, double *b, const double *a)
{
  for (int i = 2; i < n - 2; i++)
    b[i] = (a[i - 2] + a[i - 1] + a[i] + a[i + 1] + a[i + 2]) / 5;
}

void
solve (int steps, int n, double *a, double *b)
{
  for (int k = 0; k < steps; k++) /* { dg-bogus {offloaded: work-groups} } */
    {
      step (n, b, a);
      step (n, a, b);
    }
  FOUR (FOUR (FOUR (FOUR (step (n, b, a);))))
}

/* { dg-final { scan-assembler {(call|bl)\s+step} } } */
