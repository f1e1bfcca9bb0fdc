/* Comparing each store of a long block with each load must not take
   gigabytes.  */
/* { dg-do compile } */
/* { dg-additional-options "-O1 -fplugin-arg-polyopt-force" } */

#define SUM(k) w[k] = w[k + 3000] + w[k + 6000];
#define SUM4(k) SUM (k) SUM (k + 1) SUM (k + 2) SUM (k + 3)
#define SUM16(k) SUM4 (k) SUM4 (k + 4) SUM4 (k + 8) SUM4 (k + 12)
#define SUM64(k) SUM16 (k) SUM16 (k + 16) SUM16 (k + 32) SUM16 (k + 48)
#define SUM192(k) SUM64 (k) SUM64 (k + 64) SUM64 (k + 128)

void
rates (int n, float *w)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[too-large\]} } */
    {
      SUM192 (0) SUM192 (192) SUM192 (384)
    }
}
