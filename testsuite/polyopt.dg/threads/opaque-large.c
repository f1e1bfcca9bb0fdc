/* The guard's form of a bound may be too large, although the source's is
   not.  */

/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */

int length[64];
double x[64], y[64];

#define STIR(h) (h ^= h >> 3)

void
sum_rows (int n, unsigned seed)
{
  for (int i = 0; i < n; i++) /* { dg-bogus "invalid-kernel" } */
    {
      double sum = 0;
      for (int k = 0; k < length[i]; k++)
        sum += x[k] * x[k];
      unsigned h = seed;
      STIR (h), STIR (h), STIR (h), STIR (h), STIR (h);
      long a = h & 1, b = h & 2, c = h & 4, d = h & 8;
      long m = (a + b + c + d + 1) * (a + 2 * b + c + d + 2)
               * (a + b + 3 * c + d + 3);
      for (long j = 0; j < m; j++)
        sum += x[j & 7];
      y[i] = sum;
    }
}

/* { dg-final { scan-dump "not opaque: too-large" } } */
