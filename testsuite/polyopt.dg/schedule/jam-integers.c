/* Eight rows of a recurrence on integers would spill, so it gets four.  */

/* { dg-do compile { target x86_64-*-* } } */
/* { dg-additional-options "-O3 -march=x86-64-v4" } */

void
common_lengths (int n, int *s, int *t, int *length)
{
  for (int i = 1; i < n; i++) /* { dg-optimized {unrolled i by 4} } */
    for (int j = 1; j < n; j++)
      if (s[i] == t[j])
        length[i * n + j] = length[(i - 1) * n + j - 1] + 1;
      else if (length[(i - 1) * n + j] > length[i * n + j - 1])
        length[i * n + j] = length[(i - 1) * n + j];
      else
        length[i * n + j] = length[i * n + j - 1];
}
