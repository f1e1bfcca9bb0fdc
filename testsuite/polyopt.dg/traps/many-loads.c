/* Comparing the loads of a long sum with one another must not take
   gigabytes.  The subscript of X declines the nest soon after that.  */
/* { dg-do compile { target *-*-linux* } } */
/* { dg-additional-options "-O1 -wrapper prlimit,--as=600000000" } */

#define TERM(k) +b[j * n + (k)]
#define TERM4(k) TERM (k) TERM (k + 1) TERM (k + 2) TERM (k + 3)
#define TERM16(k) TERM4 (k) TERM4 (k + 4) TERM4 (k + 8) TERM4 (k + 12)
#define TERM64(k) TERM16 (k) TERM16 (k + 16) TERM16 (k + 32) TERM16 (k + 48)
#define TERM256(k)                                                            \
  TERM64 (k) TERM64 (k + 64) TERM64 (k + 128) TERM64 (k + 192)

void
filter (long n, float *a, const float *b, const float *x)
{
  for (long i = 0; i < n; i++) /* { dg-missed {\[subscript\]} } */
    for (long j = 0; j < n; j++) /* { dg-missed {\[subscript\]} } */
      a[j * n + i] = TERM256 (i) TERM256 (i + 256) TERM256 (i + 512)
                     + x[(long)a[j * n + i]];
}
