/* A batch starts its loops whatever the tests on data say.  So it cannot have
   one that starts at a quotient, whose divisor may then be zero.  */

/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

double a[500][500];

void
factor (int n, int parts)
{
  for (int k = 0; k < n && a[k][k] != 0; k++)
    for (int i = k + 1; i < n; i++)
      {
        double f = a[i][k];
        if (f == 0)
          continue;
        int start = n / parts;
        for (int j = start > k + 1 ? start : k + 1; j < n; j++)
          a[i][j] -= f * a[k][j];
      }
}

/* { dg-final { scan-dump-not "delaying kernel" } } */
/* { dg-final { scan-dump "declined: subscript" } } */
