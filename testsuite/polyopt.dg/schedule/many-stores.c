/* Two hundred stores over sixty arrays get their interchange.  */
/* { dg-do compile } */

#define TEN(f, t) f (t##0) f (t##1) f (t##2) f (t##3) f (t##4) \
  f (t##5) f (t##6) f (t##7) f (t##8) f (t##9)
#define FIFTY(f) TEN (f, 1) TEN (f, 2) TEN (f, 3) TEN (f, 4) TEN (f, 5)
#define PARAMETER(k) , double (*a##k)[m]
#define READ(k) + a##k[i][j]
#define STORE(k, r) a##k[4 * i + r][j] = sum * (k + r);
#define STORES(k) STORE (k, 0) STORE (k, 1) STORE (k, 2) STORE (k, 3)

void
spread (int n, int m FIFTY (PARAMETER) TEN (PARAMETER, 6))
{
  for (int j = 0; j < m; j++) /* { dg-optimized "interchange" } */
    for (int i = 0; i < n; i++)
      {
        double sum = TEN (READ, 6);
        FIFTY (STORES)
      }
}
