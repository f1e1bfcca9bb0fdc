/* Each level of this recursion would keep a kernel's buffers on the stack.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

__attribute__ ((const)) double
descend (int depth, int n)
{
  double sum = 0;
  for (int i = 0; i < n; i++) /* { dg-missed {a recursive function} } */
    {
      double row[n];
      for (int j = 0; j < n; j++)
        row[j] = i * j + depth;
      for (int j = 0; j < n; j++)
        sum += row[n - 1 - j];
      if (i == 0 && depth > 0)
        sum += descend (depth - 1, n);
    }
  return sum;
}

/* This one may lead back through a pointer.  */
double (*hook) (int) __attribute__ ((const));

__attribute__ ((pure, noinline)) double
through_hook (int depth)
{
  return 2 * hook (depth);
}

void
fill_rows (int n, double (*restrict a)[99])
{
  for (int i = 0; i < n; i++) /* { dg-missed {a recursive function} } */
    for (int j = 0; j < n; j++)
      a[j][i] = through_hook (i + j);
}
