/* GCC deletes this array and makes a sibling call, unless a kernel has it.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

long calls;
__attribute__ ((noinline)) long odd (long k, int n);

__attribute__ ((noinline)) long
even (long k, int n)
{
  if (k == 0)
    return calls;
  double w[n];
  for (int i = 0; i < n; i++) /* { dg-missed {a sibling call} } */
    w[i] = 0;
  return odd (k - 1, n);
}

long
odd (long k, int n)
{
  calls++;
  return even (k - 1, n);
}
