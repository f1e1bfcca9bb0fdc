/* Every operation that a device does itself, on every type of element.  */

#include "harness.h"
#include <math.h>

#define N 37

double d[N][N], dr[N][N];
float f[N][N], fr[N][N];
signed char c[N][N];
unsigned short s[N][N];
unsigned long u[N][N];

OPAQUE void
reals (int n, _Bool flag)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        double x = d[i][j], y = d[j][i];
        float p = f[i][j], q = f[j][i];
        dr[i][j] = sqrt (fabs (x)) + floor (x) * ceil (y) + fma (x, y, x) / y
                   + copysign (trunc (x), y) + fmax (x, y) - rint (y);
        fr[i][j] = flag ? sqrtf (fabsf (p)) / q + fminf (p, q) * floorf (q) : p;
      }
}

OPAQUE void
integers (int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        c[i][j] = c[i][j] / 3 - (s[i][j] >> 5) % 7;
        s[i][j] = s[i][j] * 40503u + __builtin_popcountl (u[i][j]);
        u[i][j] = (u[i][j] << 13 | u[i][j] >> 51) * 0x9e3779b97f4a7c15u;
        union { unsigned bits; float value; } pun = { s[i][j] | 0x3f800000 };
        fr[i][j] += pun.value * 3;
      }
}

int
main (void)
{
  fill_double (d, sizeof d);
  fill_float (f, sizeof f);
  fill (c, sizeof c), fill (s, sizeof s), fill (u, sizeof u);
  reals (N, 1);
  integers (N);
  mix (dr, sizeof dr), mix (fr, sizeof fr);
  mix (c, sizeof c), mix (s, sizeof s), mix (u, sizeof u);
  return finish ();
}
