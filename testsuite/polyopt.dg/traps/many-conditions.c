/* Negating a long chain of conditions must not take exponential time.  */
/* { dg-do compile } */

#define SKIP(k) if (p[i][k] > 0 && q[j][k] > 0) continue;
#define SKIP4(k) SKIP (k) SKIP (k + 1) SKIP (k + 2) SKIP (k + 3)
#define SKIP16(k) SKIP4 (k) SKIP4 (k + 4) SKIP4 (k + 8) SKIP4 (k + 12)

int p[99][48], q[99][48], disjoint[99][99];

void
compare (int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        SKIP16 (0) SKIP16 (16) SKIP16 (32)
        disjoint[i][j] = 1;
      }
}
