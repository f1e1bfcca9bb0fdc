/* GCC unrolls the innermost loop, and then joins its copies in vectors.  No
   kernel does better.  Nor do lanes pay around what only scalars can do.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O3 -march=x86-64-v3" } */

void
match (int w, int n, const unsigned char *a, const unsigned char *b, int *out)
{
  for (int at = 0; at < n; at++) /* { dg-missed {\[no-gain\]} } */
    for (int dx = 0; dx < 8; dx++)
      {
        int sum = 0;
        for (int y = 0; y < 16; y++)
          for (int x = 0; x < 16; x++)
            sum += __builtin_abs (a[y * w + 16 * at + x]
                                  - b[y * w + 16 * at + dx + x]);
        out[at * 8 + dx] = sum;
      }
}

void
distances (int n, const unsigned long *a, const unsigned long *b, short *out)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    for (int j = 0; j < n; j++)
      {
        int bits = 0;
        for (int k = 0; k < 4; k++)
          bits += __builtin_popcountl (a[4 * i + k] ^ b[4 * j + k]);
        out[i * n + j] = bits;
      }
}
