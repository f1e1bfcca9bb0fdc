/* Two objects, one of them built with -DOTHER, that both define a template and
   an inline function.  The linker keeps one copy of each.  */

#include "harness.h"

template <typename T>
__attribute__ ((noinline, noclone)) void
product (int n, const T *a, const T *b, T *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

/* GCC moves this into the group of its only caller, with which it is
   discarded.  */
static __attribute__ ((const, noinline)) double
cube (double x)
{
  return x * x * x;
}

inline __attribute__ ((noinline, noclone)) void
transpose_cubes (int n, const double *from, double *to)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      to[j * n + i] = cube (from[i * n + j]);
}

void other (int n, double *a, double *b, double *c);

#ifdef OTHER
void
other (int n, double *a, double *b, double *c)
{
  transpose_cubes (n, c, a);
  product (n, c, a, b);
}
#else
int
main ()
{
  static double a[37 * 37], b[37 * 37], c[37 * 37];
  fill_double (a, sizeof a);
  product (37, a, a, b);
  transpose_cubes (37, b, c);
  other (37, a, b, c);
  mix (b, sizeof b);
  return finish ();
}
#endif
