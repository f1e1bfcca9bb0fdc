/* One block has so many conflicts that isl is not given them all.  */

/* { dg-do compile } */

double a[512][512], b[512][512];

#define ONE(k)                                                                \
  a[(i + k) / (k % 5 + 2)][(i + j) % (2 * k + 11)]                            \
      += b[(3 * i + j) % (k + 2)][(j + k) / 11];                              \
  b[(i + k) / (k % 7 + 2)][(i + j) % (2 * k + 13)]                            \
      += a[(3 * i + j) % (k + 3)][(j + k) / 13];
#define FIVE(k) ONE (k) ONE ((k + 1)) ONE ((k + 2)) ONE ((k + 3)) ONE ((k + 4))

void
tangle (long n, long m)
{
  for (long i = 0; i < n; i++) /* { dg-missed {more than 1000 cases} } */
    for (long j = 0; j < m; j++)
      {
        FIVE (0) FIVE (5) FIVE (10) FIVE (15)
      }
}
