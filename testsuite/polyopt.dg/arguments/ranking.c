/* The budget goes to the nests with the most work, wherever they are.  */

/* { dg-do compile } */
/* { dg-additional-options "-fno-ipa-icf -fno-toplevel-reorder -fplugin-arg-polyopt-max-unit-operations=300000" } */

#define OPAQUE __attribute__ ((noipa))
#define SWEEP(a, b)                                                           \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < n; j++)                                               \
      a[j][i] = a[j][i] * 3 + b[j][i] / 7 + b[j + 1][i] * b[j + 2][i];

float a[999][999], b[999][999], c[999][999];
void between (void);

static OPAQUE void
seldom (int n)
{
  SWEEP (a, b); /* { dg-optimized "optimised" } */
  between ();
  SWEEP (b, c);
  between ();
  SWEEP (c, a);
  between ();
  SWEEP (a, c);
  between ();
  SWEEP (b, a); /* { dg-missed {\[unit-budget\]} } */
}

static OPAQUE void
often (int n)
{
  SWEEP (c, b); /* { dg-optimized "optimised" } */
}

static OPAQUE void
product (int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "register tiles" } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int
main (int n, char **argv)
{
  SWEEP (a, c); /* { dg-missed {\[cold\]} } */
  seldom (n);
  for (int run = 0; run < n; run++)
    for (int step = 0; step < n; step++)
      {
        often (n);
        product (n);
      }
}
