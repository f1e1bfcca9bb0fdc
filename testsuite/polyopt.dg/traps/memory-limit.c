/* A region is given up at the limit on its memory, and that is released before
   the loops inside it are tried.  */
/* { dg-do compile { target *-*-linux* } } */
/* { dg-additional-options "-O1 -wrapper prlimit,--as=1000000000" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

#define FILL(k) a[((k) * n + j) * n + i] = i + j;
#define FILL4(k) FILL (k) FILL (k + 1) FILL (k + 2) FILL (k + 3)
#define FILL16(k) FILL4 (k) FILL4 (k + 4) FILL4 (k + 8) FILL4 (k + 12)
#define FILL64(k) FILL16 (k) FILL16 (k + 16) FILL16 (k + 32) FILL16 (k + 48)
#define FILL192(k) FILL64 (k) FILL64 (k + 64) FILL64 (k + 128)

void
planes (long n, float *a)
{
  for (long i = 0; i < n; i++) /* { dg-missed {\[too-large\]} } */
    for (long j = 0; j < n; j++) /* { dg-missed {\[too-large\]} } */
      {
        FILL192 (0) FILL192 (192)
      }
}
