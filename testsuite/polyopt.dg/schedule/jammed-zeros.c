/* GCC's search for a memset must not version a loop of many jammed stores for
   each pair of them.  It then compiled for minutes.  */

/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2 -march=x86-64-v3 -mno-avx512f" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel" } */
#include <stddef.h>

struct pair
{
  unsigned re, im;
};

void
contract (size_t n, size_t m, size_t p, size_t a1, size_t a2, struct pair *a,
          size_t x1, size_t x2, const struct pair *x, size_t y1, size_t y2,
          const struct pair *y)
{
  for (size_t j = 0; j < n; j++) /* { dg-optimized {optimised} } */
    for (size_t i = 0; i != p; i++)
      for (size_t k = 0; k < m; k++)
        {
          unsigned sum = 0;
          for (size_t l = j; l < 2; l++)
            for (size_t h = 0; h < 3; h++)
              sum += x[((i + l) * x1 + k) * x2 + h].re
                     * y[(j * y1 + l) * y2 + h].im;
          a[(i * a1 + j) * a2 + k].im = sum;
        }
}
