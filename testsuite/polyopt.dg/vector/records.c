/* Arrays of structures, and gathers.  The last record ends at a hole.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

struct point
{
  float x, y, z;
};

OPAQUE void
attract (int n, struct point *force, const struct point *at)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      struct point f = { 0, 0, 0 };
      for (int j = 0; j < n; j++)
        {
          float x = at[j].x - at[i].x, y = at[j].y - at[i].y,
                z = at[j].z - at[i].z, r = 1 / (x * x + y * y + z * z + 1);
          f.x += x * r, f.y += y * r, f.z += z * r;
        }
      force[i] = f;
    }
}

/* The fourth channel is not stored.  */
OPAQUE void
mix_channels (int n, int m, uint8_t *p)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 1; i < n; i++)
      {
        uint8_t *own = p + 4 * (j * n + i), *left = own - 4;
        own[0] = (own[1] + left[2]) / 3;
        own[1] = own[0] ^ left[1];
        own[2] += own[1] + left[0];
      }
}

OPAQUE void
gather (int n, int m, float *y, const uint8_t *node, const struct point *at)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      float s = 0;
      for (int j = 0; j < m; j++)
        {
          const struct point *p = &at[node[i * m + j] % N];
          s = s / 3 + p->x * p->z;
          if (s < 0)
            s += p->y;
        }
      y[i] = s;
    }
}

/* The choice reads what the same iteration has just stored, or not.  */
OPAQUE void
reread (int n, int m, float a[][4], const int *which)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      {
        a[i][1] = a[i][0] / 3;
        if (which[i] > j)
          a[i][2] = a[i][1] / 7;
        a[i][0] = a[i][3] + a[i][2];
        a[i][3] = which[i] & 1 ? a[i][0] / 5 : a[i][1];
      }
}

int
main (void)
{
  ARRAY (struct point, at, N, fill_float);
  ARRAY (struct point, force, N, fill_float);
  ARRAY (uint8_t, image, 4 * N * M - 1, fill);
  ARRAY (float, y, 4 * N, fill_float);
  ARRAY (int, which, N, fill_int);
  TRY (attract (N, force, at), force, N);
  TRY (mix_channels (N, M, image), image, 4 * N * M - 1);
  TRY (gather (N, M, y, image, at), y, N);
  TRY (reread (N, M, (float (*)[4])y, which), y, 4 * N);
}

/* { dg-final { same-output-as-plain } } */
