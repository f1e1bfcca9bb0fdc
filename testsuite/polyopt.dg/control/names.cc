// Members keep their names, though inlining has made offsets of them.

// { dg-do compile }
// { dg-additional-options "-fplugin-arg-polyopt-tile=8,8" }
#include <vector>

struct field
{
  int n;
  std::vector<double> other, cells;
  void shift ();
};

void
field::shift ()
{
  for (int y = 1; y < n; y++) // { dg-optimized "'x' cannot be tiled: the store to 'cells'" }
    for (int x = 0; x < n - 1; x++)
      cells[y * n + x] = cells[(y - 1) * n + x + 1] + 1;
}
