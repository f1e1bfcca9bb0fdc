/* A long chain of operations must not take exponential time.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

#define TIMES4(f, k) f (k) f (k + 1) f (k + 2) f (k + 3)
#define TIMES12(f, k) TIMES4 (f, k) TIMES4 (f, k + 4) TIMES4 (f, k + 8)
#define TIMES36(f) TIMES12 (f, 0) TIMES12 (f, 12) TIMES12 (f, 24)

int key[99][99];
float out[99][99], table[999], *tables[36];

#define CHOOSE(k) if (key[j][i] > (k) * (k)) p = tables[k];

void
choices (int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        const float *p = table;
        TIMES36 (CHOOSE)
        out[j][i] = p[j];
      }
}

#define DIVIDE(k) start /= base;

void
quotients (int n, int size, int base)
{
  for (int i = 0; i < n; i++)
    {
      int start = size;
      TIMES36 (DIVIDE)
      for (int j = 0; j < n; j++)
        out[j][i] = table[start + j];
    }
}

#define SCRAMBLE(k) hash = (hash ^ hash >> 3) * 77;

void
hashed_bound (int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned hash = key[0][i];
      TIMES36 (SCRAMBLE)
      for (unsigned j = 0; j < (hash & 63); j++)
        out[j][i] += table[j];
    }
}

#define WRAP(k) at = (at + j) % size;
#define HALVE(k) at = (at * 3 + 1) >> 1;
#define MASK(k) at = (at + i) & 1023;
#define CHAIN(name, link)                                                     \
  void name (int n, unsigned size)                                            \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      for (int j = 0; j < n; j++)                                             \
        {                                                                     \
          unsigned at = i + j;                                                \
          TIMES36 (link)                                                      \
          TIMES36 (link)                                                      \
          out[j][i] = table[at];                                              \
        }                                                                     \
  }

CHAIN (remainders, WRAP)
CHAIN (shifts, HALVE)
CHAIN (masks, MASK)
