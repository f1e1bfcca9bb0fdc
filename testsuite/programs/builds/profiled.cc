/* Nests whose calls profile.exp knows.  Exceptions leave one of them.  */

#define APART __attribute__ ((noipa))

namespace maths
{

const int size = 96;

struct matrix
{
  int n = size;
  double at[size * size] = { 1 };

  APART void
  add_product (const matrix &a, const matrix &b)
  {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++)
          at[i * n + j] += a.at[i * n + k] * b.at[k * n + j];
  }
};

}

static maths::matrix a, b, c;
static volatile int unwound;

struct witness
{
  ~witness () { unwound = unwound + 1; }
};

APART static void
throw_at (int i, int last)
{
  if (i == last)
    throw i;
}

APART static void
abandoned (int n, int last)
{
  witness w;
  for (int i = 0; i < n; i++)
    throw_at (i, last);
}

APART static void
catcher (int n)
{
  for (int i = 0; i <= n; i++)
    try
      {
        abandoned (n, i);
      }
    catch (int)
      {
        c.add_product (a, b);
      }
}

int
main ()
{
  catcher (5);
  c.n = 2;
  c.add_product (a, b);
  __builtin_printf ("%d %g\n", unwound, c.at[0]);
}
