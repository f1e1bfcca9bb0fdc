/* Words at every byte overlap.  Adding to them is no reduction, and a store
   to one changes those that were loaded before.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned char bytes[204], data[64][72], *row[64];
uint32_t a[200 * 200];

OPAQUE void
add_words (int n, unsigned char *p, const uint32_t *a)
{
  for (int j = 0; j < n; j++) /* { dg-line sums } */
    for (int i = 0; i < n; i++)
      {
        uint32_t word;
        memcpy (&word, p + i, 4);
        word += a[i * n + j];
        memcpy (p + i, &word, 4);
      }
}

OPAQUE void
scramble (int n, unsigned char **row)
{
  for (int i = 0; i < n; i++) /* { dg-line rows } */
    for (int j = 2; j < n; j++)
      {
        unsigned char *p = row[i] + j;
        uint32_t x, y;
        memcpy (&x, p - 1, 4);
        memcpy (&y, p - 2, 4);
        x = x * 3 + (y >> 8);
        memcpy (p, &x, 4);
      }
}

int
main (void)
{
  fill (a, sizeof a);
  add_words (200, bytes, a);
  mix (bytes, sizeof bytes);
  fill (data, sizeof data);
  for (int i = 0; i < 64; i++)
    row[i] = data[i];
  scramble (64, row);
  mix (data, sizeof data);
  return finish ();
}

/* { dg-final { kernel-ran sums } } */
/* { dg-final { kernel-ran rows } } */
/* { dg-final { same-output-as-plain } } */
