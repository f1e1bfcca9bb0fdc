// A kernel's name differs from its function's even without the parameters, as
// perf shows it: it demangles as scale(int)::polyopt.

// { dg-do compile }

double a[999][999];

void
scale (int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
}

// { dg-final { scan-assembler {_ZZ5scaleiE7polyoptv\.polyopt\.0:} } }
