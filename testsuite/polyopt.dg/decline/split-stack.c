/* On a split stack, each call would leak the kernel's buffer.  */

/* { dg-do compile { target x86_64-*-* } } */
/* { dg-additional-options "-fsplit-stack -fplugin-arg-polyopt-force" } */
#include <stdlib.h>

void
reverse_rows (int n, double (*a)[99])
{
  for (int i = 0; i < n; i++) /* { dg-missed {allocates or frees} } */
    {
      double *row = malloc (n * sizeof *row);
      for (int j = 0; j < n; j++)
        row[j] = a[j][i];
      for (int j = 0; j < n; j++)
        a[j][i] = row[n - 1 - j];
      free (row);
    }
}
