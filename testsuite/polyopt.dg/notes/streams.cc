// An exception's way out of a nest is put down to the call that may throw.

// { dg-do compile }

#include <fstream>

void
save (int n, const double *a)
{
  std::ofstream file ("a");
  for (int i = 0; i < n; i++) // { dg-missed {library function with side effects \('operator<<'[^\n]*\[call\]} }
    for (int j = 0; j < n; j++)
      file << a[i * n + j] << std::endl;
}
