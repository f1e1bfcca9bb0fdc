// The caller of a solver is protected as the solver is, and here has a product
// that ends its block.

// { dg-do compile { target x86_64-*-* } }
// { dg-additional-options "-march=haswell -fplugin-arg-polyopt-offload=opencl" }

void complain ();

void
step (int n, double *b, const double *a)
{
  for (int i = 1; i < n - 1; i++)
    b[i] = (a[i - 1] + a[i] + a[i + 1]) / 3;
}

void
solve (int steps, int n, double *a, double *b)
{
  for (int k = 0; k < steps; k++) // { dg-optimized {offloaded} }
    {
      step (n, b, a);
      step (n, a, b);
    }
}

#pragma GCC optimize "non-call-exceptions"

double
run (int steps, int n, double *a, double *b, double x, double y)
{
  solve (steps, n, a, b);
  try
    {
      return x * y;
    }
  catch (...)
    {
      complain ();
      return 0;
    }
}
