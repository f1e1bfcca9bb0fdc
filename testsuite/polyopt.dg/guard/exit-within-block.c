/* One statement of the model has assignments on both sides of an exit.  The
   guard must not read for the later ones what the exit protects.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

enum
{
  N = 40
};

int planes[11][N][N], out[N][N], table[N], keys[N];
unsigned offsets[N];

#define SET(k) planes[k][j][i] = i + k;
#define SET_ALL                                                               \
  SET (0) SET (1) SET (2) SET (3) SET (4) SET (5) SET (6) SET (7) SET (8)     \
  SET (9) SET (10)

OPAQUE void
wild_key (int n, int *restrict key, unsigned *restrict offset, int *restrict t)
{
  for (int i = 0; i < n; i++) /* { dg-line wild } */
    for (int j = 0; j < n; j++)
      {
        SET_ALL
        if (key[i] >= N)
          leave ();
        out[j][i] = t[offset[key[i]] + 1u];
      }
}

OPAQUE void
short_list (int n, int *restrict key, unsigned *restrict offset,
            int *restrict t)
{
  for (int i = 0; i < n; i++) /* { dg-line list } */
    for (int j = 0; j < n; j++)
      {
        SET_ALL
        if (key[i] >= N)
          leave ();
        out[j][i] += t[offset[i] + 1u];
      }
}

/* The guard must know that the key does not wrap before it follows it.  */
OPAQUE void
wrapping_key (int n, const unsigned *key, const unsigned *offset, const int *t)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        out[j][i] = t[offset[key[i] + 1u] + 1u];
        if (key[i] + 1u >= N)
          leave ();
        SET_ALL
      }
}

int
main (void)
{
  table[1] = 7;
  TRY (wild_key (N, keys, offsets, table));
  mix (out, sizeof out);
  keys[N - 1] = 1 << 30;
  TRY (wild_key (N, keys, offsets, table));
  TRY (short_list (N, keys, before_gap ((N - 1) * sizeof (unsigned)), table));
  mix (out, sizeof out);
  keys[N - 1] = -1;
  TRY (wrapping_key (N, (unsigned *)keys, offsets, table));
  mix (out, sizeof out);
  mix (planes, sizeof planes);
  return finish ();
}

/* { dg-final { kernel-ran wild } } */
/* { dg-final { original-ran list "a loop may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */
